// Empty boards whose results are published. Suites named Slow* run in scripts/test-slow.

#include <gtest/gtest.h>

#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/score.hpp"

namespace claimeven::testing {
namespace {

template <class G>
int solve_empty_board() {
  detail::Memory memory(std::size_t{4} << 30);
  detail::Prover prover(memory, detail::portable::search<G>, {.threads = 2});
  detail::Driver<G> driver(prover, {});
  driver.solve();
  return driver.range().lower;
}

template <int Columns, int Rows>
void expect_draw() {
  EXPECT_EQ((solve_empty_board<Geometry<Columns, Rows>>()), 0) << Columns << 'x' << Rows;
}

template <int Columns, int Rows>
void expect_win(Outcome for_first_player, int last_move) {
  using G = Geometry<Columns, Rows>;
  const Score score(solve_empty_board<G>());
  EXPECT_EQ(score.outcome(), for_first_player) << Columns << 'x' << Rows;
  EXPECT_EQ(score.plies_to_end(BasicPosition<G>()), last_move) << Columns << 'x' << Rows;
}

TEST(PublishedResults, SmallBoards) {
  expect_draw<5, 5>();
  expect_draw<6, 5>();
  expect_draw<7, 4>();
  expect_draw<4, 6>();
  expect_draw<5, 6>();
  expect_draw<4, 7>();
  expect_draw<5, 7>();
  expect_win<6, 4>(Outcome::loss, 24);
  expect_win<8, 4>(Outcome::loss, 32);
  expect_win<6, 6>(Outcome::loss, 36);
}

TEST(SlowPublishedResults, LargerBoards) {
  expect_draw<7, 5>();
  expect_win<8, 5>(Outcome::win, 39);
  expect_win<6, 7>(Outcome::win, 41);
}

// Each of these takes many minutes. Run them with --gtest_also_run_disabled_tests.
TEST(SlowPublishedResults, DISABLED_Board7x7) { expect_draw<7, 7>(); }
TEST(SlowPublishedResults, DISABLED_Board8x6) { expect_win<8, 6>(Outcome::loss, 48); }

}  // namespace
}  // namespace claimeven::testing
