// A position as the search sees it, and the scores that follow from the ply alone.
#pragma once

#include <algorithm>

#include "claimeven/detail/rules/bitboard.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// Beyond every score on every geometry.
inline constexpr int infinity = 64;

/// The score of a win by the stone that is played when `ply` stones are on the board.
template <class G>
constexpr int win_at(int ply) {
  return std::max(0, (G::cells + 1 - ply) / 2);
}

/// In a search for `target`, one side must win: the mover if the target is positive, and otherwise
/// its opponent, to refute it. This is how many more stones that side may use.
template <class G>
constexpr int stones_allowed(int ply, int target) {
  return target > 0 ? win_at<G>(ply) + 1 - target : win_at<G>(ply + 1) + target;
}

/// Whether the search below a node is sure to be small.
template <class G>
constexpr bool is_late(int ply, int target) {
  return G::cells - ply <= tuning::late_empties ||
         stones_allowed<G>(ply, target) <= tuning::late_stones;
}

/// What is proven of a score: lower <= score <= upper.
struct Range {
  int lower = -infinity;
  int upper = infinity;

  /// Whether the range tells if the score reaches `target`.
  [[nodiscard]] constexpr bool decides(int target) const {
    return lower >= target || upper < target;
  }
  /// The bound that decides `target`.
  [[nodiscard]] constexpr int bound_for(int target) const {
    return lower >= target ? lower : upper;
  }
  /// What the result of a search for `target` proves.
  static constexpr Range from(int bound, int target) {
    return bound >= target ? Range{bound, infinity} : Range{-infinity, bound};
  }
  /// What both ranges prove together.
  constexpr Range operator&(Range other) const {
    return {std::max(lower, other.lower), std::min(upper, other.upper)};
  }
  constexpr Range operator-() const { return {-upper, -lower}; }
  constexpr bool operator==(const Range&) const = default;
};

/// An unfinished game in which the side to move cannot win at once.
struct Node {
  Bitboard mover;      ///< Stones of the side to move.
  Bitboard other;      ///< Stones of its opponent.
  Bitboard threats;    ///< Empty cells that complete a line for the opponent.
  Bitboard moves;      ///< Playable cells after which the opponent cannot win at once.
  Bitboard last_move;  ///< The opponent's, if known. Only the move order reads it.
  int ply;
};

template <class G>
constexpr Node make_node(Bitboard mover, Bitboard other) {
  const Bitboard stones = mover | other;
  const Bitboard threats = threats_of(other, G::board & ~stones);
  const Bitboard playable = playable_cells<G>(stones);
  const Bitboard blocks = playable & threats;
  Bitboard moves = blocks == 0 ? playable : blocks;
  if (count(blocks) > 1) moves = 0;
  return {mover, other, threats, moves & ~(threats >> 1), 0, count(stones)};
}

}  // namespace claimeven::detail
