// Books and checkpoints of format 1 leave some positions out, so which ones must never change. The
// stored samples are too small to hold each kind.

#include <gtest/gtest.h>

#include <algorithm>
#include <optional>
#include <random>

#include "claimeven/detail/book/format.hpp"

namespace claimeven {
namespace {

constexpr int cells = 42;

/// The score if one side can force a win within so many plies, and otherwise 0.
int score_within(const Board& board, int plies) {  // NOLINT(misc-no-recursion)
  if (board.result() == GameResult::draw) return 0;
  if (board.is_over()) return -(cells + 2 - board.ply()) / 2;
  if (plies == 0) return 0;
  int best = -cells;
  for (const int column : board.legal_moves()) {
    best = std::max(best, -score_within(board.after(column), plies - 1));
  }
  return best;
}

std::optional<int> left_out(const Board& board, int plies) {
  const int score = score_within(board, plies);
  if (score != 0 || board.is_over() || cells - board.ply() <= 2) return score;
  return std::nullopt;
}

TEST(Format1, LeavesOutTheSamePositions) {
  std::mt19937_64 random(1);
  int won_in_three = 0;
  int nearly_full = 0;
  for (int game = 0; game < 60; ++game) {
    for (Board board(Rules{}); !board.is_over();) {
      // Most wins are passed over, so that some games fill the board.
      const int column = static_cast<int>(random() % 7);
      if (!board.can_play(column)) continue;
      if (board.winning_moves().contains(column) && random() % 50 != 0) continue;
      board.play(column);
      ASSERT_EQ(detail::book::settled_score(board), left_out(board, 2)) << board.to_diagram();
      ASSERT_EQ(detail::book::quick_score(board), left_out(board, 3)) << board.to_diagram();
      won_in_three += left_out(board, 2) == left_out(board, 3) ? 0 : 1;
      nearly_full += !board.is_over() && left_out(board, 2) == 0 ? 1 : 0;
    }
  }
  EXPECT_GT(won_in_three, 0);
  EXPECT_GT(nearly_full, 0);
}

}  // namespace
}  // namespace claimeven
