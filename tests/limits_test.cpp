// Limits, threads and batches. These are the tests that matter most under the sanitizers.

#include <gmock/gmock.h>

#include <random>
#include <thread>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "io/sets/sets.hpp"

namespace claimeven::testing {
namespace {

using namespace io;

using namespace std::chrono_literals;

void expect_within(const SearchResult& result, const Case& one) {
  EXPECT_LE(result.score.lower.value(), one.score) << one.moves;
  EXPECT_GE(result.score.upper.value(), one.score) << one.moves;
}

std::vector<Position> positions_of(const std::vector<Case>& cases) {
  std::vector<Position> positions(cases.size());
  std::transform(cases.begin(), cases.end(), positions.begin(),
                 [](auto& one) { return one.position; });
  return positions;
}

TEST(Limits, ANodeLimitIsExactAndLeavesTrueBounds) {
  Solver solver({.memory_mib = 1, .threads = 1});
  Solver judge({.threads = 1});
  std::mt19937_64 random(1);
  int stopped = 0;
  for (const Case& one : read_set(own_sets(), "middle-medium", 60)) {
    const std::uint64_t limit = random() % 4000;
    const SearchResult result =
        solver.search(one.position, {.every_move = true, .limits = {.nodes = limit}});
    expect_within(result, one);
    EXPECT_TRUE(result.complete ? result.nodes <= limit : result.nodes == limit);
    stopped += result.complete ? 0 : 1;
    const MoveScores scores = judge.score_moves(one.position);
    for (const int column : one.position.legal_moves()) {
      EXPECT_LE(result.moves[column].value().lower, scores[column]);
      EXPECT_GE(result.moves[column].value().upper, scores[column]);
    }
    EXPECT_EQ(solver.score_moves(one.position), scores);
  }
  EXPECT_GT(stopped, 20);
}

TEST(Limits, ASearchOfEveryMoveFindsTheQuickLossesFirst) {
  const Board board = Board::parse("554", Rules(9, 7));
  const BoardSearchResult result =
      Solver({.threads = 1}).search(board, {.every_move = true, .limits = {.nodes = 50'000}});
  EXPECT_FALSE(result.complete);
  // The first player makes three in the bottom row with both ends open, and wins on move 7.
  for (const int column : {0, 1, 3, 4, 6, 7, 8}) {
    EXPECT_EQ(result.moves[column].value().lower, Score(-29)) << column;
    EXPECT_EQ(result.moves[column].value().upper, Score(-29)) << column;
  }
}

/// No computer will solve it, so only a limit ends its search.
Board endless() { return Board(Rules(16, 7)); }

TEST(Limits, ADeadlineThatHasPassedAllowsNoNode) {
  const Limits limits{.deadline = std::chrono::steady_clock::now() - 1ms};
  const SearchResult result = Solver({.threads = 3}).search(Position(), {.limits = limits});
  EXPECT_FALSE(result.complete);
  EXPECT_EQ(result.nodes, 0U);
  expect_within(result, {"start", Position(), 1});
  EXPECT_FALSE(Solver().analyze(Position(), limits));
}

TEST(Limits, ADeadlineStopsASearch) {
  const Limits limits{.deadline = std::chrono::steady_clock::now() + 20ms};
  EXPECT_FALSE(Solver({.threads = 3}).search(endless(), {.limits = limits}).complete);
  EXPECT_GE(std::chrono::steady_clock::now(), limits.deadline);
  EXPECT_FALSE(Solver().analyze(endless(), limits));
}

TEST(Limits, ProgressComesOnTheCallersThreadAndCanCancel) {
  std::atomic<bool> cancel = false;
  std::vector<std::uint64_t> nodes;
  const auto caller = std::this_thread::get_id();
  const auto on_progress = [&](const SearchResult& progress) {
    EXPECT_EQ(std::this_thread::get_id(), caller);
    EXPECT_LT(progress.score.lower, progress.score.upper);
    EXPECT_THAT(progress.moves, ::testing::Each(std::nullopt));
    nodes.push_back(progress.nodes);
    cancel = nodes.size() == 2;
  };
  const SearchOptions options{.every_move = true,
                              .limits = {.cancel = &cancel, .on_progress = on_progress}};
  EXPECT_FALSE(Solver({.threads = 4}).search(endless(), options).complete);
  ASSERT_EQ(nodes.size(), 2U);
  EXPECT_LT(nodes[0], nodes[1]);
}

TEST(Limits, ALimitDoesNotWaitForTheTableToGrow) {
  const auto engine = detail::make_engine({}, 8 << 20);
  const std::size_t first_size = engine->bytes_in_use();
  // The check-in that meets this limit is also the first to make the table grow.
  const std::uint64_t nodes = (first_size / 64 + 1) * detail::tuning::nodes_per_bucket;
  detail::Prover prover(*engine, {.limits = {.nodes = nodes}});
  EXPECT_FALSE(detail::Driver(prover, Position()).solve());
  EXPECT_GT(engine->bytes_in_use(), first_size);
  EXPECT_TRUE(engine->move_some_entries());
}

TEST(Limits, AnExceptionFromProgressLeavesTheSolverUsable) {
  Solver solver({.threads = 4});
  const Limits limits{.on_progress = [](const SearchResult&) { throw std::runtime_error("stop"); }};
  EXPECT_THROW(solver.analyze(endless(), limits), std::runtime_error);
  EXPECT_EQ(solver.search(endless(), {.limits = {.nodes = 0}}).nodes, 0U);
  EXPECT_EQ(solver.solve(Position::from_moves("226744515337")), Score(7));
}

TEST(Threads, CancellingAtRandomMomentsNeverSpoilsTheTable) {
  Solver solver({.memory_mib = 1, .threads = 8});
  std::mt19937_64 random(2);
  for (const Case& one : read_set(own_sets(), "begin-medium", 30)) {
    for (int attempt = 0; attempt < 3; ++attempt) {
      std::atomic<bool> cancel = false;
      std::thread canceller([&, wait = std::chrono::microseconds(random() % 4000)] {
        std::this_thread::sleep_for(wait);
        cancel = true;
      });
      expect_within(solver.search(one.position, {.limits = {.cancel = &cancel}}), one);
      canceller.join();
    }
    EXPECT_EQ(solver.solve(one.position).value(), one.score) << one.moves;
  }
}

TEST(Threads, ALargeTeamIsExactOnATinyTable) {
  const auto engine = detail::make_engine({}, 8 << 10);
  std::uint64_t most_nodes = 0;
  for (const Case& one : read_set(own_sets(), "begin-medium", 25)) {
    detail::Prover prover(*engine, {.threads = 16});
    detail::Driver driver(prover, one.position);
    const int column = driver.best_move().value();
    EXPECT_EQ(driver.range().lower, one.score) << one.moves;
    EXPECT_EQ(Solver({.threads = 1}).solve(one.position.after(column)).value(), -one.score);
    most_nodes = std::max(most_nodes, prover.nodes());
  }
  EXPECT_GT(most_nodes, 4U * 16 * detail::tuning::solo_nodes_per_thread) << "no team was formed";
}

TEST(Threads, AQuickPositionIsSearchedAlone) {
  Solver alone({.threads = 1});
  Solver team({.threads = 16});
  for (const Case& one : read_set(own_sets(), "end-easy", 200)) {
    EXPECT_EQ(team.search(one.position).nodes, alone.search(one.position).nodes);
  }
}

TEST(Threads, ACrewKeepsItsThreadsFromJobToJob) {
  detail::Crew crew(3);
  std::array<int, 3> jobs_of_thread{};
  const auto count = [&](int member) {
    thread_local int jobs = 0;
    if (member != 0) jobs_of_thread.at(member) = ++jobs;
  };
  crew.run(count);
  EXPECT_THROW(crew.run([](int member) { throw std::range_error(std::to_string(member)); }),
               std::range_error);
  for (int job = 0; job < 50; ++job) crew.run(count);
  EXPECT_EQ(jobs_of_thread, (std::array{0, 51, 51}));
}

TEST(Threads, SeveralCallersShareOneSolver) {
  Solver solver({.memory_mib = 8, .threads = 2});
  const std::vector<Case> cases = read_set(own_sets(), "begin-medium", 20);
  std::array<std::thread, 4> callers;
  for (std::thread& caller : callers) {
    caller = std::thread([&] {
      for (const Case& one : cases) EXPECT_EQ(solver.solve(one.position).value(), one.score);
    });
  }
  for (std::thread& caller : callers) caller.join();
}

TEST(Batches, ResultsComeInInputOrder) {
  const std::vector<Case> cases = read_set(own_sets(), "middle-medium", 200);
  const std::vector<Position> positions = positions_of(cases);
  Solver solver({.memory_mib = 1, .threads = 8});
  std::vector<Score> scores;
  solver.search_many(positions, {}, [&](std::size_t index, const SearchResult& result) {
    EXPECT_EQ(index, scores.size());
    EXPECT_EQ(result.score.exact(), Score(cases[index].score));
    scores.push_back(result.score.lower);
  });
  EXPECT_EQ(solver.solve_many(positions), scores);
  EXPECT_TRUE(solver.solve_many({}).empty());
}

TEST(Batches, AnExceptionEndsTheBatch) {
  const std::vector<Position> positions = positions_of(read_set(own_sets(), "middle-easy", 200));
  std::size_t calls = 0;
  const auto on_result = [&](std::size_t index, const SearchResult& /*result*/) {
    ++calls;
    if (index == 50) throw std::runtime_error("stop");
  };
  EXPECT_THROW(Solver({.threads = 4}).search_many(positions, {}, on_result), std::runtime_error);
  EXPECT_EQ(calls, 51U);
}

}  // namespace
}  // namespace claimeven::testing
