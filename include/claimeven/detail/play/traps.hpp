// Moves that invite errors.
#pragma once

#include <optional>

#include "claimeven/detail/network/chance.hpp"
#include "claimeven/detail/play/line_values.hpp"
#include "claimeven/detail/play/look_ahead.hpp"
#include "claimeven/detail/solver/driver.hpp"

namespace claimeven::detail {

/// The opponents that are imagined see this many stones ahead. The first does not block.
inline constexpr std::array<SearchDepth, 4> imagined_depths{{{1, 0}, {1, 1}, {3, 3}, {5, 5}}};

/// How often, out of 100, an opponent keeps its result in a later move whose end it cannot see.
inline constexpr int later_success = 90;

/// The chance that the opponent keeps its result to the end. It picks among the replies that look
/// best to it, favouring those with many lines.
inline std::optional<int> chance_to_hold(Driver<Board>& replies, Score score, SearchDepth depth) {
  const Board& board = replies.position();
  const ForeseenScores foreseen = look_ahead(replies, depth);
  if (!foreseen.complete) return std::nullopt;
  const ColumnValues lines = line_values(board);
  const int needed = static_cast<int>(score.outcome());
  int sound = 0;
  int all = 0;
  for (const int reply : foreseen.best_moves()) {
    if (!replies.decide_move(reply, needed)) return std::nullopt;
    const int appeal = 1 + lines[reply];
    all += appeal;
    if (replies.move_range(reply).lower >= needed) sound += appeal;
  }
  int chance = certain * sound / all;
  for (int stone = depth.opponents + 1; stone < score.moves_to_end(board); ++stone) {
    chance = chance * later_success / 100;
  }
  return chance;
}

/// Of the moves that keep a draw or a loss, those after which a fallible opponent is likeliest to
/// give its result away. The driver has solved its position. None if a limit is met.
inline std::optional<BoardColumnSet> best_traps(Prover& prover, Driver<Board>& driver) {
  const Board& board = driver.position();
  const bool lost = driver.range().upper < 0;
  const std::optional<BoardColumnSet> moves = lost ? board.legal_moves() : driver.best_moves();
  if (!moves || moves->size() == 1) return moves;
  if (lost && !driver.solve_moves()) return std::nullopt;

  ColumnValues holds{};
  for (const int column : *moves) {
    Driver<Board> replies(prover, board.after(column));
    const Score score(-driver.move_range(column).lower);
    for (const SearchDepth depth : imagined_depths) {
      const std::optional<int> chance = chance_to_hold(replies, score, depth);
      if (!chance) return std::nullopt;
      holds[column] += *chance;
    }
  }
  return best_by(*moves, [&](int column) {
    return std::pair(-holds[column], driver.move_range(column).lower);
  });
}

}  // namespace claimeven::detail
