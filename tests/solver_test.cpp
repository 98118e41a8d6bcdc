#include <gmock/gmock.h>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "io/sets/sets.hpp"
#include "support/errors.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using namespace io;

using ::testing::ElementsAreArray;

constexpr int full = -1000;

std::vector<int> values(const MoveScores& scores) {
  std::vector<int> numbers;
  for (const std::optional<Score>& score : scores) numbers.push_back(score ? score->value() : full);
  return numbers;
}

TEST(Solver, CasesThatOtherProgramsGotWrong) {
  struct Known {
    const char* moves;
    int score;
    std::vector<int> scores;
  };
  for (const Known& known : std::vector<Known>{
           {"226744515337", 7, {-1, 0, -1, 7, 6, -2, 0}},
           {"475772722323", 4, {-14, 4, 4, 3, 4, -3, 4}},
           {"55466554422442623", 0, {-4, 0, -4, -4, 0, -7, -12}},
           {"121212", 18, {18, -3, -18, -18, -18, -18, -18}},
           {"44553", -18, std::vector(7, -18)},
           {"21113141657234567765432765432234567765432",
            1,
            {1, full, full, full, full, full, full}},
       }) {
    const Position position = Position::from_moves(known.moves);
    EXPECT_EQ(Solver().solve(position).value(), known.score) << known.moves;
    EXPECT_THAT(values(Solver().score_moves(position)), ElementsAreArray(known.scores));
    EXPECT_EQ(known.scores.at(Solver().best_move(position).value()), known.score);
  }
}

TEST(Solver, FinishedGamesAreOrdinaryInputs) {
  Solver solver;
  const Position won = Position::from_moves("4343434");
  const Analysis analysis = solver.analyze(won);
  EXPECT_EQ(analysis.score, Score(-18));
  EXPECT_EQ(analysis.score.plies_to_end(won), 0);
  EXPECT_THAT(values(analysis.scores), ElementsAreArray(std::vector(7, full)));
  EXPECT_TRUE(analysis.best_moves.empty() && analysis.best_line.empty());
  EXPECT_EQ(solver.best_move(won), std::nullopt);
  EXPECT_EQ(solver.solve_weak(won), Outcome::loss);
  EXPECT_EQ(solver.solve(Position::from_moves("211131416572345677654327654322345677654321")),
            Score(-1));
}

TEST(Solver, EveryQueryAgreesWithAlphaBeta) {
  std::mt19937_64 random(7);
  PlainSolver reference;
  Solver solver({.memory_mib = 1, .threads = 1});
  const auto fresh = [&]() -> Solver& {
    solver.clear();
    return solver;
  };
  int draws = 0;
  for (int i = 0; i < 400; ++i) {
    const MoveList moves = detail::random_game(
        random, 24, 41, i % 4 == 0 ? detail::Style::reckless : detail::Style::careful);
    const Position position = Position::from_columns(moves);
    SCOPED_TRACE(to_string(moves));
    const Score score(reference.solve(PlainBoard(moves)));
    MoveScores scores;
    ColumnSet best;
    ColumnSet keeping;
    const SearchResult weak = fresh().search(position, {.weak = true, .every_move = true});
    for (const int column : position.legal_moves()) {
      const Score value(-reference.solve(PlainBoard(moves).after(column)));
      scores[column] = value;
      if (value == score) best.insert(column);
      if (value.outcome() == score.outcome()) keeping.insert(column);
      ASSERT_EQ(weak.moves[column].value().outcome(), value.outcome());
    }

    ASSERT_EQ(fresh().solve(position), score);
    ASSERT_EQ(fresh().solve_weak(position), score.outcome());
    ASSERT_EQ(fresh().score_moves(position), scores);
    ASSERT_EQ(fresh().best_moves(position), best);
    ASSERT_TRUE(best.contains(fresh().best_move(position).value()));
    const Analysis analysis = fresh().analyze(position);
    ASSERT_EQ(std::tie(analysis.score, analysis.scores, analysis.best_moves,
                       analysis.result_keeping_moves),
              std::tie(score, scores, best, keeping));

    const MoveList line = fresh().best_line(position);
    ASSERT_EQ(line.size(), score.plies_to_end(position));
    PlainBoard board(moves);
    int expected = score.value();
    for (const int column : line) {
      ASSERT_TRUE(board.can_play(column));
      board = board.after(column);
      ASSERT_EQ(reference.solve(board), expected = -expected);
    }
    ASSERT_TRUE(board.over());
    draws += score == Score(0) ? 1 : 0;
  }
  EXPECT_GT(draws, 10);
}

TEST(Solver, SymmetricPositionsScoreEachMoveRight) {
  for (const char* moves : {"444413751375", "4432564444"}) {
    const Position one = Position::from_moves(moves);
    ASSERT_EQ(one, one.mirrored());
    Solver solver;
    const MoveScores scores = solver.score_moves(one);
    for (const int column : one.legal_moves())
      EXPECT_EQ(scores[column], -solver.solve(one.after(column)));
  }
}

TEST(Score, ConvertsToADistance) {
  const Position position = Position::from_moves("121212");
  EXPECT_EQ(Score(18).moves_to_end(position), 1);
  EXPECT_EQ(Score(-18).plies_to_end(position), 2);
  EXPECT_EQ(Score(-18).moves_to_end(position), 1);
  EXPECT_EQ(Score(1).plies_to_end(Position()), 41);
  EXPECT_EQ(Score(1).moves_to_end(Position()), 21);
  EXPECT_EQ(Score(0).plies_to_end(position), 36);
}

TEST(Solver, RefusesBadOptions) {
  EXPECT_THAT([] { Solver({.memory_mib = 0}); }, fails_with(ErrorCode::bad_option, "memory"));
  EXPECT_THAT([] { Solver({.memory_mib = ~std::size_t{0}}); }, fails_with(ErrorCode::bad_option));
  EXPECT_THAT([] { Solver({.threads = -1}); }, fails_with(ErrorCode::bad_option, "threads"));
  EXPECT_THAT([] { Solver({.instruction_set = static_cast<InstructionSet>(9)}); },
              fails_with(ErrorCode::bad_option));
}

std::vector<std::uint64_t> node_counts(Solver& solver) {
  std::vector<std::uint64_t> nodes;
  for (const char* set :
       {"end-easy", "middle-easy", "middle-medium", "begin-easy", "begin-medium"}) {
    for (const Case& one : read_set(own_sets(), set, 20)) {
      const SearchResult result = solver.search(one.position);
      EXPECT_EQ(result.score.exact(), Score(one.score)) << one.moves;
      nodes.push_back(result.nodes);
    }
  }
  return nodes;
}

TEST(Solver, OneThreadRepeatsNodeForNode) {
  Solver solver({.threads = 1});
  const std::vector<std::uint64_t> first = node_counts(solver);
  EXPECT_NE(node_counts(solver), first) << "the table is kept between calls";
  solver.clear();
  EXPECT_EQ(node_counts(solver), first);
}

class EachInstructionSet : public ::testing::TestWithParam<InstructionSet> {};
INSTANTIATE_TEST_SUITE_P(Solver, EachInstructionSet,
                         ::testing::Values(InstructionSet::avx2, InstructionSet::avx512,
                                           InstructionSet::neon),
                         [](const auto& set) { return std::string(to_string(set.param)); });

TEST_P(EachInstructionSet, VisitsTheSameNodesAsThePortablePath) {
  if (!is_supported(GetParam())) GTEST_SKIP() << "this processor lacks " << to_string(GetParam());
  Solver portable({.threads = 1, .instruction_set = InstructionSet::portable});
  Solver vector({.threads = 1, .instruction_set = GetParam()});
  EXPECT_EQ(node_counts(vector), node_counts(portable));
}

}  // namespace
}  // namespace claimeven::testing
