// The order in which a score is narrowed down.
#pragma once

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <optional>

#include "claimeven/board.hpp"
#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/detail/search/odds.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// A search for an extreme target is shallow, since it asks only for a quick win. So targets move
/// in from both ends, which deepens the search step by step, and then out from a guess.
class Targets {
 public:
  template <class P>
  Targets(const network::Network& network, const P& position)
      : network_(network),
        rules_(position.rules()),
        stones_(Unchecked::stones(position)),
        empty_cells_(rules_.cells() - position.ply()) {}

  /// The next one to try, above range.lower and at most range.upper. If `weak`, the guess is of the
  /// outcome alone.
  int next(Range range, bool weak = false) {
    CLAIMEVEN_ASSERT(range.lower < range.upper);
    const auto [lower, upper] = range;
    const int edge = uses(tuning::Technique::deepening) && empty_cells_ >= tuning::deepening_empties
                         ? std::max(tuning::near_zero, empty_cells_ / 2 - tuning::deepening_stones)
                         : infinity;
    if (upper > edge && upper >= -lower) return from_above(range);
    if (lower < -edge) return from_below(range);
    if (lower + 1 == upper) return upper;
    if (!guess_) guess_ = guess();
    return std::clamp(weak ? std::clamp(*guess_, 0, 1) : *guess_, lower + 1, upper);
  }

  /// One step of deepening, in from either end of a range.
  static int from_above(Range range) {
    return std::max(range.lower + 1, range.upper + 1 - tuning::deepening_step);
  }
  static int from_below(Range range) {
    return std::min(range.upper, range.lower + tuning::deepening_step);
  }

 private:
  /// The whole number above the expected score, which grows as the root of the network's log-odds.
  [[nodiscard]] int guess() const {
    if (!uses(tuning::Technique::guess) || empty_cells_ < tuning::guess_empties) return 1;
    const int log_odds = odds_to_win(network_, rules_, stones_);
    const int square = std::abs(log_odds) * tuning::guess_quarters / (4 * network::output_one);
    const auto size = static_cast<int>(std::sqrt(square));
    return log_odds < 0 ? -size : size + 1;
  }

  network::Network network_;
  Rules rules_;
  BoardStones stones_;
  int empty_cells_;
  std::optional<int> guess_;
};

}  // namespace claimeven::detail
