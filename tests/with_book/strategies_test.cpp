// The embedded strategies, and level 10's use of them. tests/programs/test_strategy.py has the
// rest.

#include <gmock/gmock.h>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/book/strategy.hpp"

namespace claimeven::testing {
namespace {

TEST(Strategies, CoverEachSideThatDoesNotLose) {
  std::vector<std::string> claims;
  std::size_t size = 0;
  for (const detail::StoredStrategy& one : detail::Strategies::of(Book::embedded())) {
    claims.push_back(std::to_string(one.rules().columns()) + 'x' +
                     std::to_string(one.rules().rows()) +
                     (one.player() == Player::first ? " first" : " second") +
                     (one.target() > 0 ? " wins" : " draws"));
    size += one.bytes().size();
  }
  EXPECT_THAT(claims,
              ::testing::IsSupersetOf({"6x7 first wins", "7x7 first draws", "7x7 second draws",
                                       "9x5 first wins", "8x6 second wins", "8x7 first wins"}));
  EXPECT_LE(size, 1'000'000U);
}

TEST(Strategies, GiveAProvenMoveAtOnceAndOnlyWithTheBook) {
  Solver with({.memory_mib = 1, .threads = 1});
  Solver without({.memory_mib = 1, .threads = 1, .book = {}});
  const Board start({8, 7});
  const MoveChoice choice = choose_move(with, start);
  EXPECT_TRUE(choice.proven);
  EXPECT_EQ(choice.move_score.outcome(), Outcome::win);
  EXPECT_EQ(choice.nodes, 0U);
  EXPECT_FALSE(choose_move(without, start, {.limits = {.nodes = 1000}}).proven);
  EXPECT_FALSE(choose_move(with, start, {.level = 9, .limits = {.nodes = 1000}}).proven);

  const auto found = with.search(start, {.limits = {.nodes = 1000}, .estimate = true});
  EXPECT_EQ(found.score.outcome(), Outcome::win);
  EXPECT_EQ(found.moves[found.suggested_move.value()].value().outcome(), Outcome::win);
}

TEST(Strategies, AnswerAMirrorImageWithTheMirroredMove) {
  Solver solver({.memory_mib = 1, .threads = 1});
  for (int column = 0; column < 4; ++column) {
    const Board board = Board({8, 6}).after(column);
    EXPECT_EQ(choose_move(solver, board).column, 7 - choose_move(solver, board.mirrored()).column);
  }
}

TEST(Strategies, OneThatDrawsIsKeptToWhereNoWinIsProven) {
  Solver solver({.memory_mib = 1, .threads = 1});
  const MoveChoice choice = choose_move(solver, Board({7, 7}), {.limits = {.nodes = 3000}});
  EXPECT_EQ(choice.move_score.lower, Score(0));
}

TEST(SlowStrategies, Level10ProvesEveryMoveOfItsGames) {
  for (const auto& [rules, side, least] : {std::tuple(Rules(8, 7), 0, 1),
                                           {{8, 6}, 1, 1},
                                           {{6, 7}, 0, 1},
                                           {{9, 5}, 0, 1},
                                           {{7, 7}, 0, 0},
                                           {{7, 7}, 1, 0}}) {
    for (std::uint64_t seed = 0; seed < 3; ++seed) {
      Solver solver({.threads = 1});
      for (Board board(rules); !board.is_over();) {
        const bool own = board.ply() % 2 == side;
        const MoveChoice choice = choose_move(solver, board, {own ? 10 : 8, seed});
        ASSERT_TRUE(!own || choice.move_score.lower >= Score(least)) << board;
        board.play(choice.column);
        solver.clear();
      }
    }
  }
}

}  // namespace
}  // namespace claimeven::testing
