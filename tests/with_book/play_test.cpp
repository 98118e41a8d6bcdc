#include <gmock/gmock.h>

#include <set>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/play/look_ahead.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "io/sets/sets.hpp"
#include "support/errors.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using namespace io;

using ::testing::AnyOf;
using Clock = std::chrono::steady_clock;

std::vector<Position> random_positions(std::size_t size, int first_ply, int last_ply,
                                       detail::Style style = detail::Style::careful) {
  std::mt19937_64 random(size);
  std::vector<Position> positions(size);
  for (Position& position : positions) {
    position = Position::from_columns(detail::random_game(random, first_ply, last_ply, style));
  }
  return positions;
}

bool spans(Bounds bounds, Score score) { return bounds.lower <= score && score <= bounds.upper; }

void expect_honest(const MoveChoice& choice, const Position& position, Solver& judge) {
  ASSERT_TRUE(position.can_play(choice.column)) << position;
  const Score best = judge.solve(position);
  const Score score = -judge.solve(position.after(choice.column));
  EXPECT_TRUE(spans(choice.score, best)) << position;
  EXPECT_TRUE(spans(choice.move_score, score)) << position;
  EXPECT_TRUE(!choice.proven || score.outcome() == best.outcome()) << position;
}

TEST(Levels, AllTakeAWinAndFrom7UpAlwaysSeeTwoStonesAhead) {
  Solver solver;
  const auto column = [&](const char* moves, const MoveOptions& options) {
    return choose_move(solver, Position::from_moves(moves), options).column;
  };
  for (int level = 1; level <= 10; ++level) {
    for (std::uint64_t seed = 0; seed < 12; ++seed) {
      MoveOptions options{.level = level, .seed = seed};
      EXPECT_EQ(column("121212", options), 0);
      EXPECT_EQ(column("21113141657234567765432765432234567765432", options), 0);
      EXPECT_TRUE(Position::from_moves("44553").can_play(column("44553", options)));
      if (level < 7) continue;
      EXPECT_THAT(column("445", options), AnyOf(2, 5)) << "prevents an open three";
      for (const std::uint64_t nodes : {1000, 0}) {
        options.limits.nodes = nodes;
        EXPECT_EQ(column("121212", options), 0);
        EXPECT_EQ(column("12121", options), 0) << "blocks";
        EXPECT_THAT(column("4455", options), AnyOf(2, 5)) << "makes an open three";
      }
    }
  }
}

TEST(Levels, MissesFadeGradually) {
  Solver solver;
  std::array<int, 2> below{};
  for (int level = 1; level <= 7; ++level) {
    std::array<int, 2> stopped{};
    for (std::uint64_t seed = 0; seed < 200; ++seed) {
      const auto column = [&](const char* moves) {
        return choose_move(solver, Position::from_moves(moves), {level, seed}).column;
      };
      stopped[0] += column("12121") == 0 ? 1 : 0;
      const int answer = column("445");
      stopped[1] += answer == 2 || answer == 5 ? 1 : 0;
    }
    for (const int kind : {0, 1}) {
      EXPECT_GE(stopped[kind], below[kind]) << level;
      EXPECT_LE(stopped[kind], below[kind] + 90) << level;
    }
    below = stopped;
  }
  EXPECT_EQ(below, (std::array{200, 200}));
}

TEST(Levels, SightAgreesWithAlphaBeta) {
  PlainSolver reference;
  Solver solver({.memory_mib = 1, .threads = 1});
  int seen = 0;
  for (const Position& position : random_positions(300, 24, 40, detail::Style::reckless)) {
    const int stones = 1 + static_cast<int>(position.hash() % 6);
    detail::Prover prover = detail::prover_for(solver, {});
    detail::Driver driver(prover, Board(position));
    const detail::ForeseenScores foreseen = look_ahead(driver, {stones, stones});

    const PlainBoard board(position.find_moves());
    std::array<int, 7> expected{};
    for (const int column : position.legal_moves()) {
      const Score score(-reference.solve(board.after(column)));
      if (score.moves_to_end(position) <= stones) expected[column] = score.value();
      const detail::Range range = foreseen.ranges[column].value();
      EXPECT_TRUE(range.lower <= score.value() && score.value() <= range.upper) << position;
    }
    EXPECT_EQ(foreseen.best_moves(), detail::best_by(Board(position).legal_moves(),
                                                     [&](int column) { return expected[column]; }))
        << position;
    seen += expected != std::array<int, 7>{} ? 1 : 0;
  }
  EXPECT_GT(seen, 100);
}

TEST(Levels, AMoveDependsOnTheSeedAndNotOnTheSolver) {
  Solver warm({.threads = 3});
  Solver judge;
  for (const Position& position : random_positions(150, 14, 38)) {
    const MoveOptions options{.level = 1 + static_cast<int>(position.hash() % 10),
                              .seed = position.key()};
    warm.score_moves(position);
    Solver cold({.memory_mib = 1, .threads = 1, .instruction_set = InstructionSet::portable});
    const MoveChoice choice = choose_move(cold, position, options);
    const MoveChoice again = choose_move(warm, position, options);
    EXPECT_EQ(choice.column, again.column) << position;
    EXPECT_EQ(choice.proven, again.proven) << position;
    expect_honest(choice, position, judge);
  }
}

TEST(Levels, TheBookMakesNoLevelStronger) {
  Solver with;
  Solver without({.book = {}});
  for (const Position& position : random_positions(80, 0, 12)) {
    const MoveOptions options{.level = 1 + static_cast<int>(position.hash() % 7)};
    const MoveChoice choice = choose_move(with, position, options);
    const MoveChoice again = choose_move(without, position, options);
    EXPECT_EQ(choice.column, again.column) << position;
    EXPECT_EQ(choice.score, again.score) << position;
  }
}

TEST(Levels, EqualMovesVaryWithTheSeed) {
  Solver solver;
  for (int level = 1; level <= 10; ++level) {
    std::set<int> columns;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
      columns.insert(choose_move(solver, Position::from_moves("4455"), {level, seed}).column);
    }
    EXPECT_GT(columns.size(), 1U) << level;
  }
}

TEST(TopLevel, KeepsTheResultAndWinsAsFastAsItCan) {
  Solver solver;
  Solver judge;
  int traps = 0;
  for (const Position& position : random_positions(300, 0, 40)) {
    const Analysis truth = judge.analyze(position);
    const MoveChoice choice = choose_move(solver, position);
    EXPECT_TRUE(choice.proven) << position;
    EXPECT_EQ(choice.score.exact(), truth.score) << position;
    EXPECT_TRUE((truth.score > Score(0) ? truth.best_moves : truth.result_keeping_moves)
                    .contains(choice.column));
    traps += truth.best_moves.contains(choice.column) ? 0 : 1;
    EXPECT_TRUE(truth.best_moves.contains(
        choose_move(solver, position, {.resistance = Resistance::longest}).column));
  }
  EXPECT_GT(traps, 0);
}

TEST(MoveLimits, AnyNodeLimitGivesALegalMoveAndTrueBounds) {
  Solver judge;
  int unproven = 0;
  for (const Position& position : random_positions(400, 0, 41, detail::Style::reckless)) {
    Solver solver({.memory_mib = 1, .threads = 1, .book = {}});
    const std::uint64_t nodes = (position.hash() % 8192) >> (position.key() % 14);
    const int level = position.hash() % 3 == 0 ? 9 : 10;
    const MoveChoice choice =
        choose_move(solver, position, {.level = level, .limits = {.nodes = nodes}});
    EXPECT_LE(choice.nodes, nodes);
    expect_honest(choice, position, judge);
    unproven += choice.proven ? 0 : 1;
  }
  EXPECT_GT(unproven, 20);
}

TEST(MoveLimits, AnUnprovenMoveIsStillStrong) {
  Solver judge;
  int kept = 0;
  const std::vector<Case> cases = read_set(own_sets(), "begin-hard");
  for (const Case& one : cases) {
    Solver solver({.memory_mib = 1, .threads = 1, .book = {}});
    const int column = choose_move(solver, one.position, {.limits = {.nodes = 30'000}}).column;
    kept +=
        (-judge.solve(one.position.after(column))).outcome() == Score(one.score).outcome() ? 1 : 0;
  }
  EXPECT_GE(kept, 85 * std::ssize(cases) / 100);
}

TEST(MoveLimits, APastDeadlineOrASetFlagGivesAMoveWithoutSearch) {
  Solver solver({.memory_mib = 1, .threads = 2, .book = {}});
  Solver judge;
  const std::atomic<bool> cancel = true;
  for (const Limits& limits : {Limits{.deadline = Clock::time_point::min()}, {.cancel = &cancel}}) {
    for (int level = 1; level <= 10; ++level) {
      const MoveChoice choice = choose_move(solver, {}, {.level = level, .limits = limits});
      EXPECT_FALSE(choice.proven);
      EXPECT_EQ(choice.nodes, 0U);
      expect_honest(choice, {}, judge);
    }
  }
}

TEST(Variety, StrongLevelsPlayManyOpenings) {
  Solver solver({.threads = 1});
  for (int level = 7; level <= 9; ++level) {
    std::set<int> first_moves;
    std::set<std::uint64_t> openings;
    for (std::uint64_t seed = 0; seed < 40; ++seed) {
      Position position;
      first_moves.insert(choose_move(solver, position, {level, seed}).column);
      while (position.ply() < 6) position.play(choose_move(solver, position, {level, seed}).column);
      openings.insert(position.key());
    }
    EXPECT_GE(first_moves.size(), 3U) << level;
    EXPECT_GE(openings.size(), 20U) << level;
  }
}

TEST(Variety, ALineThatHasBeatenLevel9SeldomComesAgain) {
  Solver solver({.threads = 1});
  std::vector<int> line;
  for (Position position; position.ply() < 10; position.play(line.back())) {
    line.push_back(choose_move(solver, position, {position.ply() % 2 == 0 ? 10 : 9}).column);
  }
  int repeats = 0;
  for (std::uint64_t seed = 1; seed <= 20; ++seed) {
    Position position;
    for (const int column : line) {
      if (position.ply() % 2 == 1 && choose_move(solver, position, {9, seed}).column != column)
        break;
      position.play(column);
    }
    repeats += position.ply() == 10 ? 1 : 0;
  }
  EXPECT_LE(repeats, 2);
}

TEST(Variety, TheTopLevelVariesOnlyAmongMovesThatKeepTheResult) {
  Solver solver;
  Solver judge;
  int not_best = 0;
  for (const Position& position : random_positions(200, 0, 38)) {
    const Analysis truth = judge.analyze(position);
    const MoveChoice choice = choose_move(solver, position, {.seed = position.key(), .vary = true});
    EXPECT_TRUE(choice.proven) << position;
    EXPECT_TRUE(truth.result_keeping_moves.contains(choice.column)) << position;
    const Score score = truth.scores[choice.column].value();
    EXPECT_EQ(choice.move_score.exact(), score) << position;
    if (std::min(score.moves_to_end(position), truth.score.moves_to_end(position)) <= 2) {
      EXPECT_EQ(score, truth.score) << "sees two stones ahead\n" << position;
    }
    not_best += score < truth.score ? 1 : 0;
  }
  EXPECT_GT(not_best, 20);
}

TEST(Levels, RefuseFinishedGamesAndBadOptions) {
  Solver solver;
  EXPECT_THAT([&] { choose_move(solver, Position::from_moves("4343434")); },
              fails_with<IllegalMoveError>(ErrorCode::game_over));
  for (const int level : {0, 11}) {
    EXPECT_THAT([&] { choose_move(solver, {}, {.level = level}); },
                fails_with(ErrorCode::bad_option, "level"));
  }
}

}  // namespace
}  // namespace claimeven::testing
