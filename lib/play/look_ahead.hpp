// What a player knows who sees only so far ahead.
#pragma once

#include <array>

#include "claimeven/detail/solver/best_moves.hpp"
#include "claimeven/detail/solver/driver.hpp"

namespace claimeven::detail {

/// The player sees each win that takes at most this many stones.
struct SearchDepth {
  int own;
  int opponents;
};

struct ForeseenScores {
  /// For each legal move, its score if the game ends within sight, and otherwise 0.
  std::array<int, Rules::max_columns> scores{};

  /// Bounds on each legal move that follow from the sight alone, whatever else a search came
  /// across.
  Driver<Board>::MoveRanges ranges{};

  /// False if a limit cut the sight short.
  bool complete = true;

  /// The legal moves that look best.
  [[nodiscard]] BoardColumnSet best_moves() const;
};

/// The scores of the wins and losses that lie deeper than `depth`, and of a draw.
Range scores_beyond(const Board& board, SearchDepth depth);

/// Proves the exact score of a legal move. False if a limit is met.
bool solve_move(Driver<Board>& driver, int column);

/// The game is not over.
ForeseenScores look_ahead(Driver<Board>& driver, SearchDepth depth);

}  // namespace claimeven::detail
