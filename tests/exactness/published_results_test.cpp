// Empty boards whose results are published. Suites named Slow* run in scripts/test slow.

#include <gtest/gtest.h>

#include "claimeven/solver.hpp"

namespace claimeven::testing {
namespace {

constexpr int draw = 0;

/// The first player wins if the last move is odd, and the second if it is even.
void expect_last_move(const Rules& rules, int last_move) {
  const Board empty(rules);
  const Score score = Solver({.memory_mib = 4096, .threads = 2}).solve(empty);
  EXPECT_EQ(score == Score(0) ? draw : score.plies_to_end(empty), last_move) << to_string(rules);
}

TEST(PublishedResults, SmallBoards) {
  for (const Rules rules : {Rules(5, 5), {6, 5}, {7, 4}, {4, 6}, {5, 6}, {4, 7}, {5, 7}, {4, 9}}) {
    expect_last_move(rules, draw);
  }
  expect_last_move({6, 4}, 24);
  expect_last_move({8, 4}, 32);
  expect_last_move({6, 6}, 36);
}

TEST(SlowPublishedResults, LargerBoards) {
  expect_last_move({7, 5}, draw);
  expect_last_move({8, 5}, 39);
  expect_last_move({6, 7}, 41);
  expect_last_move({9, 4}, 36);
}

// These take minutes. Run them with --gtest_also_run_disabled_tests.
TEST(SlowPublishedResults, DISABLED_Board7x7) { expect_last_move({7, 7}, draw); }
TEST(SlowPublishedResults, DISABLED_Board8x6) { expect_last_move({8, 6}, 48); }

}  // namespace
}  // namespace claimeven::testing
