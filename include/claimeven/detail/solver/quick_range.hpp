// What is known of a score before any search.
#pragma once

#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/position.hpp"

namespace claimeven::detail {

/// What the next two plies show of a score. If that is not exact, the position may be searched.
/// Stored books do not depend on this: see book::settled_score.
template <class AnyPosition>
Range range_without_search(const AnyPosition& position) {
  return with_game(position, [](auto game) {
    const int ply = game.ply();
    const int cells = game.g.cells;
    const auto exactly = [](int score) { return Range{score, score}; };
    if (game.playable() == 0) {
      return exactly(game.result() == GameResult::draw ? 0 : -win_at(cells, ply - 1));
    }
    if (game.winning_moves() != 0) return exactly(win_at(cells, ply));
    if (game.safe_moves() == 0) return exactly(-win_at(cells, ply + 1));
    return Range{-win_at(cells, ply + 3), win_at(cells, ply + 2)};
  });
}

/// Whether the range gives the score, or if `weak`, the outcome.
constexpr bool is_settled(Range range, bool weak) {
  return range.is_exact() || (weak && (range.lower > 0 || range.upper < 0));
}

}  // namespace claimeven::detail
