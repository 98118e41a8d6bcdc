// Scores as plain numbers, and what is proven of them.
#pragma once

#include <algorithm>

#include "claimeven/detail/system/contract.hpp"
#include "claimeven/rules.hpp"

namespace claimeven::detail {

/// The score of a win by the stone that is played when `ply` stones are on a board of `cells`.
constexpr int win_at(int cells, int ply) { return std::max(0, (cells + 1 - ply) / 2); }

/// Beyond every score on every board.
inline constexpr int infinity = 64;
static_assert(win_at(Rules::max_cells, 0) < infinity);

/// What is proven of a score: lower <= score <= upper.
struct Range {
  int lower = -infinity;
  int upper = infinity;

  [[nodiscard]] constexpr bool is_exact() const {
    CLAIMEVEN_ASSERT(lower <= upper);
    return lower == upper;
  }
  /// Whether the range tells if the score reaches `target`.
  [[nodiscard]] constexpr bool decides(int target) const {
    return lower >= target || upper < target;
  }
  /// The bound that decides `target`.
  [[nodiscard]] constexpr int bound_for(int target) const {
    CLAIMEVEN_ASSERT(decides(target));
    return lower >= target ? lower : upper;
  }
  /// What the result of a search for `target` proves.
  static constexpr Range from(int bound, int target) {
    return bound >= target ? Range{bound, infinity} : Range{-infinity, bound};
  }
  /// What both ranges prove together. They are of one score, so they overlap.
  constexpr Range operator&(Range other) const {
    CLAIMEVEN_ASSERT(std::max(lower, other.lower) <= std::min(upper, other.upper));
    return {std::max(lower, other.lower), std::min(upper, other.upper)};
  }
  constexpr Range operator-() const { return {-upper, -lower}; }
  constexpr bool operator==(const Range&) const = default;
};

}  // namespace claimeven::detail
