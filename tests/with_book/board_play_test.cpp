// The levels on any board.

#include <gmock/gmock.h>

#include <limits>
#include <thread>

#include "claimeven/claimeven.hpp"
#include "support/reference.hpp"
#include "support/sample_boards.hpp"

namespace claimeven::testing {
namespace {

using ::testing::AnyOf;

/// Those that each level never overlooks.
constexpr std::array stones_seen{0, 0, 0, 0, 0, 1, 3, 5, 8};

bool holds(Bounds bounds, Score score) { return bounds.lower <= score && score <= bounds.upper; }

class PlayCheck {
 public:
  void run(int games) {
    for (const Rules& rules : sample_boards) {
      for (int game = 0; game < games; ++game) {
        std::vector<int> moves = game_with_plain_ending(random_, solver_, rules);
        for (moves.pop_back(); std::ssize(moves) >= first_plain_ply(rules); moves.pop_back()) {
          SCOPED_TRACE(to_string(rules) + '\n' + Board::from_columns(moves, rules).to_diagram());
          check(Board::from_columns(moves, rules), PlainBoard(moves, rules));
        }
      }
    }
    EXPECT_GT(traps_, 0);
    EXPECT_GT(unproven_, 0);
  }

 private:
  void check(const Board& board, const PlainBoard& plain) {
    const Score best(reference_.solve(plain));
    const auto honest_move = [&](Solver& solver, const MoveOptions& options) {
      const MoveChoice choice = choose_move(solver, board, options);
      const Score score(-reference_.solve(plain.after(choice.column)));
      EXPECT_TRUE(board.can_play(choice.column));
      EXPECT_TRUE(holds(choice.score, best) && holds(choice.move_score, score));
      EXPECT_TRUE(!choice.proven || score.outcome() == best.outcome());
      return std::pair(choice, score);
    };

    const auto [top, top_score] = honest_move(solver_, {.seed = random_()});
    EXPECT_TRUE(top.proven);
    EXPECT_TRUE(best < Score(0) || top_score == best);
    traps_ += top_score < best ? 1 : 0;
    EXPECT_EQ(honest_move(solver_, {.resistance = Resistance::longest}).second, best);
    EXPECT_TRUE(honest_move(solver_, {.seed = random_(), .vary = true}).first.proven);

    const MoveOptions options{2 + static_cast<int>(random_() % 8), random_()};
    const auto [choice, score] = honest_move(solver_, options);
    if ((best > Score(0) ? best : score).moves_to_end(board) <= stones_seen[options.level - 1] &&
        (best > Score(0) || score < Score(0))) {
      EXPECT_EQ(score, best) << "within the sight of level " << options.level;
    }

    Solver cold({.memory_mib = 1, .threads = 1, .instruction_set = InstructionSet::portable});
    const std::uint64_t nodes = random_() % 64 >> random_() % 6;
    const MoveChoice hurried = honest_move(cold, {.limits = {.nodes = nodes}}).first;
    EXPECT_LE(hurried.nodes, nodes);
    unproven_ += hurried.proven ? 0 : 1;
    EXPECT_EQ(choose_move(cold, board, options).column, choice.column);
  }

  std::mt19937_64 random_{11};
  Solver solver_{{.memory_mib = 4, .threads = 1}};
  PlainSolver reference_;
  int traps_ = 0;
  int unproven_ = 0;
};

TEST(BoardPlay, AgreesWithThePlainReference) { PlayCheck().run(4); }
TEST(SlowBoardPlay, AgreesWithThePlainReference) { PlayCheck().run(100); }

TEST(BoardPlay, SeesNearThreatsWhereNoProofIsInReach) {
  Solver solver({.memory_mib = 4, .threads = 1});
  for (int level = 7; level <= 10; ++level) {
    const auto column = [&](const char* moves, const Rules& rules) {
      const MoveOptions options{.level = level, .limits = {.nodes = 5000}};
      return choose_move(solver, Board::from_moves(moves, rules), options).column;
    };
    EXPECT_THAT(column("mmn", {16, 7}), AnyOf(11, 14)) << level;
    EXPECT_THAT(column("44556", {9, 6, 5}), AnyOf(2, 6)) << level;
    EXPECT_THAT(column("44556677", {9, 7, 6}), AnyOf(2, 7)) << level;
    EXPECT_EQ(column("12121", {7, 15}), 0) << level;
  }
}

TEST(BoardPlay, TheTopLevelBeatsLevel6WithoutProofs) {
  Solver solver({.memory_mib = 4, .threads = 1});
  for (const Rules& rules : {Rules(9, 7), Rules(9, 6, 5)}) {
    int wins = 0;
    for (std::uint64_t game = 0; game < 10; ++game) {
      Board board(rules);
      const auto top_to_move = [&] { return board.ply() % 2 == static_cast<int>(game % 2); };
      while (!board.is_over()) {
        board.play(
            choose_move(solver, board, {top_to_move() ? 10 : 6, game, {}, {.nodes = 8000}}).column);
      }
      wins += board.result() != GameResult::draw && !top_to_move() ? 1 : 0;
    }
    EXPECT_GE(wins, 7) << to_string(rules);
  }
}

TEST(BoardPlay, WithoutLimitsItKeepsToTheDefaultBudget) {
  Solver solver({.memory_mib = 4, .threads = 1});
  const MoveChoice choice = choose_move(solver, Board({9, 7}));
  EXPECT_FALSE(choice.proven);
  EXPECT_LE(choice.nodes, MoveOptions::default_nodes);
  EXPECT_GT(choice.nodes, MoveOptions::default_nodes / 2);
  EXPECT_THAT(choice.column, AnyOf(3, 4, 5));
}

TEST(BoardPlay, AGuessIsTheSameOnEachInstructionSet) {
  const Board board = Board::from_moves("5546", {9, 7});
  const auto choice_on = [&](InstructionSet instruction_set) {
    Solver solver({.memory_mib = 4, .threads = 1, .instruction_set = instruction_set});
    const MoveChoice choice = choose_move(solver, board, {.limits = {.nodes = 9000}});
    return std::pair(choice.column, choice.nodes);
  };
  EXPECT_EQ(choice_on(InstructionSet::portable), choice_on(InstructionSet::automatic));
}

// No machine solves the empty 10x10, so only the caller can end these.
TEST(BoardPlay, AnotherThreadOrAnExceptionEndsTheChoice) {
  Solver solver({.memory_mib = 4, .threads = 2});
  const Board board({10, 10});
  std::atomic<bool> cancel = false;
  Limits limits{
      .nodes = std::numeric_limits<std::uint64_t>::max(),
      .cancel = &cancel,
      .on_progress = [&](const SearchResult&) { std::thread([&] { cancel = true; }).join(); }};
  const MoveChoice choice = choose_move(solver, board, {.limits = limits});
  EXPECT_TRUE(cancel);
  EXPECT_FALSE(choice.proven);
  EXPECT_TRUE(board.can_play(choice.column));

  cancel = false;
  limits.on_progress = [](const SearchResult&) { throw std::range_error("stop"); };
  EXPECT_THROW(choose_move(solver, board, {.limits = limits}), std::range_error);
}

}  // namespace
}  // namespace claimeven::testing
