// The solver's public calls on any board.

#include <gmock/gmock.h>

#include <thread>

#include "claimeven/claimeven.hpp"
#include "support/boards.hpp"
#include "support/late_game.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

class SolverOnBoard : public ::testing::TestWithParam<Rules> {};
INSTANTIATE_TEST_SUITE_P(, SolverOnBoard, ::testing::ValuesIn(varied_rules()), test_name_of);

TEST_P(SolverOnBoard, EveryQueryAgreesWithAlphaBeta) {
  const Rules rules = GetParam();
  std::mt19937_64 random(3);
  Solver solver({.memory_mib = 1, .threads = 2});
  PlainSolver reference;
  for (int game = 0; game < 6; ++game) {
    const std::vector<int> moves = late_game(random, rules, rules.cells() - 13);
    const Board board = Board::from_columns(moves, rules);
    const PlainBoard plain(moves, rules);
    const Score score(reference.solve(plain));
    SCOPED_TRACE(board);
    EXPECT_EQ(solver.solve_weak(board), score.outcome());
    const BoardAnalysis analysis = solver.analyze(board);
    EXPECT_EQ(analysis.score, score);
    for (int column = 0; column < rules.columns(); ++column) {
      std::optional<Score> expected;
      if (plain.can_play(column)) expected = Score(-reference.solve(plain.after(column)));
      EXPECT_EQ(analysis.scores.at(column), expected);
      EXPECT_EQ(analysis.best_moves.contains(column), expected == score);
    }
    EXPECT_EQ(solver.best_moves(board), analysis.best_moves);
    EXPECT_TRUE(analysis.best_moves.contains(solver.best_move(board).value()));
    EXPECT_EQ(std::ssize(analysis.best_line), score.plies_to_end(board));
    PlainBoard end = plain;
    for (const int column : analysis.best_line) end = end.after(column);
    EXPECT_TRUE(end.over());
    EXPECT_EQ(end.won(), score != Score(0));
  }
}

TEST_P(SolverOnBoard, AllInstructionSetsVisitTheSameNodesOfEarlyPositions) {
  std::mt19937_64 random(4);
  for (const int plies : {2, GetParam().cells() / 2, GetParam().cells() * 2 / 3}) {
    const Board board = Board::from_columns(late_game(random, GetParam(), plies), GetParam());
    const auto search = [&](InstructionSet set) {
      const BoardSearchResult result = Solver({.threads = 1, .instruction_set = set})
                                           .search(board, {.limits = {.nodes = 30'000}});
      return std::tuple(result.nodes, result.score.lower, result.score.upper);
    };
    EXPECT_EQ(search(InstructionSet::portable), search(InstructionSet::automatic)) << board;
  }
}

/// The same moves mean the same bits on most of these boards, but other scores.
std::vector<Board> look_alikes() {
  std::vector<Board> boards;
  for (const char* moves : {"33221", "1122334", "2332", "123412"}) {
    for (const Rules rules : {Rules(4, 4), {5, 4}, {6, 4}, {4, 5}, {5, 5}, {5, 4, 5}, {4, 8}}) {
      if (moves != std::string_view("1122334") || rules.connect() == 5) {
        boards.push_back(Board::from_moves(moves, rules));
      }
    }
  }
  return boards;
}

std::vector<Score> solve_apart(const std::vector<Board>& boards) {
  std::vector<Score> scores(boards.size());
  std::ranges::transform(boards, scores.begin(),
                         [](const Board& board) { return Solver().solve(board); });
  return scores;
}

TEST(Batches, MayMixBoards) {
  const std::vector<Board> boards = look_alikes();
  EXPECT_EQ(Solver({.threads = 3}).solve_many(boards), solve_apart(boards));
}

TEST(Threads, AskOneSolverAboutDifferentBoardsAtOnce) {
  const std::vector<Board> boards = look_alikes();
  const std::vector<Score> scores = solve_apart(boards);
  Solver solver({.memory_mib = 4, .threads = 2});
  std::vector<std::thread> callers;
  for (std::size_t caller = 0; caller < 3; ++caller) {
    callers.emplace_back([&, caller] {
      for (std::size_t i = 0; i < boards.size(); ++i) {
        const std::size_t index = (i + 3 * caller) % boards.size();
        EXPECT_EQ(solver.solve(boards[index]), scores[index]) << boards[index];
      }
      EXPECT_EQ(solver.solve(Position::from_moves("226744515337")), Score(7));
    });
  }
  for (std::thread& caller : callers) caller.join();
}

}  // namespace
}  // namespace claimeven::testing
