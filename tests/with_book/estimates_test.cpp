// Guesses at what a limit leaves unproven.

#include <gmock/gmock.h>

#include "claimeven.h"
#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/detail/solver/guess.hpp"
#include "support/reference.hpp"
#include "support/sample_boards.hpp"

namespace claimeven::testing {
namespace {

TEST(Guesses, WhatTheTreeSettlesIsTrue) {
  std::mt19937_64 random(3);
  Solver solver({.memory_mib = 1, .threads = 1});
  PlainSolver reference;
  int settled = 0;
  for (const Rules& rules : sample_boards) {
    if (rules.connect() == 3) continue;
    const std::vector<int> moves = late_game(random, rules, rules.cells() - 9);
    const Board board = Board::from_columns(moves, rules);
    if (detail::range_without_search(board).is_exact()) continue;
    detail::GuessTree tree(detail::engine_for(solver, rules)->network(), board);
    for (const int column : tree.moves()) {
      while (tree.look_at(column)) {
      }
      const int score = -reference.solve(PlainBoard(moves, rules).after(column));
      EXPECT_EQ(tree.guess(column).result, detail::result_of(score)) << board << column;
      ++settled;
    }
  }
  EXPECT_GT(settled, 15);
}

TEST(Estimates, StandJustWhereTheOutcomeIsOpen) {
  std::mt19937_64 random(4);
  int open = 0;
  for (const Rules& rules : sample_boards) {
    const Board board = Board::from_columns(
        detail::random_game(random, 0, 2 * rules.connect(), detail::Style::reckless, Board(rules)),
        rules);
    for (const std::uint64_t nodes : {0, 4000}) {
      Solver solver({.memory_mib = 1, .threads = 1, .book = {}});
      const auto found = solver.search(board, {.limits = {.nodes = nodes}, .estimate = true});
      EXPECT_LE(found.nodes, nodes == 0 ? 64U * rules.columns() : nodes);
      ASSERT_EQ(found.suggested_move.has_value(), !found.complete);
      for (const int column : board.legal_moves()) {
        const std::optional<double> estimate = found.estimates[column];
        ASSERT_EQ(estimate.has_value(), !found.moves[column].value().outcome()) << board;
        if (!estimate) continue;
        ++open;
        EXPECT_TRUE(0 < *estimate && *estimate < 1);
        const int suggested = found.suggested_move.value();
        const auto proven = found.moves[suggested].value().lower.value();
        EXPECT_GE(found.estimates[suggested].value_or(proven > 0 ? 1 : (proven == 0 ? 0.5 : 0)),
                  *estimate);
      }
    }
  }
  EXPECT_GT(open, 100);
}

TEST(Estimates, AreAbsentUnlessAskedForAndNeeded) {
  Solver solver({.memory_mib = 1, .threads = 1});
  const auto unasked =
      solver.search(Board({9, 7}), {.every_move = true, .limits = {.nodes = 1000}});
  EXPECT_TRUE(unasked.estimates.empty() && !unasked.suggested_move);
  const SearchResult proven = solver.search(Position(), {.estimate = true});
  EXPECT_TRUE(proven.complete && !proven.suggested_move);
  EXPECT_THAT(proven.estimates, ::testing::Each(std::nullopt));
}

TEST(Estimates, AreNearTheTruthOnTheUsualBoard) {
  std::mt19937_64 random(5);
  Solver judge;
  double error = 0;
  int moves = 0;
  for (int game = 0; game < 40; ++game) {
    const auto position =
        Position::from_columns(detail::random_game(random, 2, 9, detail::Style::careful));
    Solver solver({.memory_mib = 1, .threads = 1, .book = {}});
    const SearchResult found =
        solver.search(position, {.limits = {.nodes = 8000}, .estimate = true});
    for (const int column : position.legal_moves()) {
      if (!found.estimates[column]) continue;
      const double truth = (1 - static_cast<int>(judge.solve_weak(position.after(column)))) / 2.0;
      error += std::abs(found.estimates[column].value() - truth);
      ++moves;
    }
  }
  EXPECT_LT(error / moves, 0.2) << "a half for every move gives 0.45";
}

TEST(Estimates, ComeAfterACancelAndThroughC) {
  Solver solver({.memory_mib = 1, .threads = 1});
  const std::atomic<bool> cancel = true;
  const auto found =
      solver.search(Board({10, 10}), {.limits = {.cancel = &cancel}, .estimate = true});
  EXPECT_THAT(found.suggested_move.value(), ::testing::AnyOf(3, 4, 5, 6));

  claimeven_solver* handle = nullptr;
  claimeven_position* position = nullptr;
  const claimeven_rules rules{sizeof rules, 9, 7, 4};
  ASSERT_EQ(claimeven_solver_new(nullptr, &handle, nullptr), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_board_from_columns(&rules, nullptr, 0, &position, nullptr), CLAIMEVEN_OK);
  const claimeven_search_options options{sizeof options, 0, 0, 1};
  const claimeven_limits limits{sizeof limits, 0, 2000, nullptr};
  auto result = CLAIMEVEN_INIT(claimeven_search_result);
  EXPECT_EQ(claimeven_search(handle, position, &options, &limits, &result, nullptr), CLAIMEVEN_OK);
  EXPECT_GT(result.estimates[4], result.estimates[0]);
  EXPECT_GT(result.estimates[0], 0);
  EXPECT_EQ(result.estimates[9], -1);
  EXPECT_EQ(result.estimates[result.suggested_move], std::ranges::max(result.estimates));
  claimeven_position_free(position);
  claimeven_solver_free(handle);
}

}  // namespace
}  // namespace claimeven::testing
