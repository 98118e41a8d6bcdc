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
inline Range scores_beyond(const Board& board, SearchDepth depth) {
  const auto slowest_win = [&](int plies) {
    return std::max(1, win_at(board.rules().cells(), board.ply() + plies));
  };
  return {depth.opponents == 0 ? -infinity : 1 - slowest_win(2 * depth.opponents - 1),
          slowest_win(2 * depth.own - 2) - 1};
}

inline BoardColumnSet ForeseenScores::best_moves() const {
  BoardColumnSet legal;
  for (int column = 0; column < Rules::max_columns; ++column) {
    if (ranges[column]) legal.insert(column);
  }
  return best_by(legal, [&](int column) { return scores[column]; });
}

/// The game is not over.
inline ForeseenScores look_ahead(Driver<Board>& driver, SearchDepth depth) {
  const Board& board = driver.position();
  ForeseenScores foreseen;
  Range beyond;
  // One stone at a time, so that a score is exact as soon as it comes into sight.
  bool sees_a_win = false;
  for (int stones = 1; stones <= depth.own && foreseen.complete && !sees_a_win; ++stones) {
    beyond = scores_beyond(board, {stones, std::min(stones, depth.opponents)});
    for (const int column : board.legal_moves()) {
      foreseen.complete = foreseen.complete && driver.decide_move(column, beyond.upper + 1) &&
                          driver.decide_move(column, beyond.lower);
      sees_a_win |= driver.move_range(column).lower > beyond.upper;
    }
  }

  for (const int column : board.legal_moves()) {
    const Range range = driver.move_range(column);
    if (range.lower > beyond.upper) foreseen.scores[column] = range.lower;
    if (range.upper < beyond.lower) foreseen.scores[column] = range.upper;
    const Range blurred{std::min(range.lower, beyond.lower), std::max(range.upper, beyond.upper)};
    foreseen.ranges[column] =
        foreseen.scores[column] != 0 ? range : blurred & -range_without_search(board.after(column));
  }
  return foreseen;
}

}  // namespace claimeven::detail
