// The order in which a score is narrowed down.
#pragma once

#include <algorithm>

#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// The next target to try, above range.lower and at most range.upper.
///
/// A search for an extreme target is shallow, since it asks only for a quick win. So targets move
/// in from both ends, which deepens the search step by step, and then out from zero.
constexpr int next_target(Range range, int empty_cells) {
  CLAIMEVEN_ASSERT(range.lower < range.upper);
  const auto [lower, upper] = range;
  const int edge = uses(tuning::Technique::deepening) && empty_cells >= tuning::deepening_empties
                       ? std::max(tuning::near_zero, empty_cells / 2 - tuning::deepening_stones)
                       : infinity;
  if (upper > edge && upper >= -lower) {
    return std::max(lower + 1, upper + 1 - tuning::deepening_step);
  }
  if (lower < -edge) return std::min(upper, lower + tuning::deepening_step);
  return std::clamp(1, lower + 1, upper);
}

}  // namespace claimeven::detail
