// What users wait for with the book in place: look-ups, the first searches past it, and reviews.

#include <benchmark/benchmark.h>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"

namespace claimeven {
namespace {

using Clock = std::chrono::steady_clock;

std::vector<Position> random_positions(const benchmark::State& state, std::size_t size) {
  const auto ply = static_cast<int>(state.range(0));
  std::mt19937_64 random(1);
  std::vector<Position> positions(size);
  for (Position& position : positions) {
    position =
        Position::from_columns(detail::random_game(random, ply, ply, detail::Style::careful));
  }
  return positions;
}

template <class Query>
void in_book(benchmark::State& state, Query query) {
  const std::vector<Position> positions = random_positions(state, 65536);
  Solver solver;
  std::size_t index = 0;
  for ([[maybe_unused]] auto iteration : state) {
    benchmark::DoNotOptimize(query(solver, positions[index++ % positions.size()]));
  }
}
BENCHMARK_CAPTURE(in_book, solve,
                  [](Solver& solver, const Position& position) { return solver.solve(position); })
    ->ArgName("ply")
    ->DenseRange(11, 13);
BENCHMARK_CAPTURE(in_book, score_moves,
                  [](Solver& solver, const Position& position) {
                    return solver.score_moves(position);
                  })
    ->ArgName("ply")
    ->DenseRange(10, 12);

/// Times `work` on each input, from an empty table, and reports the spread in milliseconds.
template <class Input, class Work>
void report_spread(benchmark::State& state, const std::vector<Input>& inputs, const Work& work) {
  Solver solver({.threads = 1});
  std::vector<double> times;
  for ([[maybe_unused]] auto iteration : state) {
    for (const Input& input : inputs) {
      solver.clear();
      const Clock::time_point start = Clock::now();
      benchmark::DoNotOptimize(work(solver, input));
      times.push_back(std::chrono::duration<double, std::milli>(Clock::now() - start).count());
    }
  }
  std::ranges::sort(times);
  state.counters["median_ms"] = times[times.size() / 2];
  state.counters["p99_ms"] = times[99 * times.size() / 100];
  state.counters["worst_ms"] = times.back();
}

void past_book(benchmark::State& state) {
  report_spread(state, random_positions(state, 2000),
                [](Solver& solver, const Position& position) { return solver.solve(position); });
}
BENCHMARK(past_book)->ArgName("ply")->DenseRange(14, 20)->Iterations(1)->Unit(benchmark::kSecond);

void review_games(benchmark::State& state) {
  Solver solver;
  std::vector<MoveList> games(100);
  MoveOptions options{.level = static_cast<int>(state.range(0))};
  for (MoveList& game : games) {
    ++options.seed;
    for (Position position; !position.is_over(); position.play(game[game.size() - 1])) {
      game.push_back(choose_move(solver, position, options).column);
    }
  }
  report_spread(state, games,
                [](Solver& reviewer, const MoveList& game) { return review(reviewer, game); });
}
BENCHMARK(review_games)
    ->ArgName("level")
    ->DenseRange(3, 9, 3)
    ->Iterations(1)
    ->Unit(benchmark::kSecond);

}  // namespace
}  // namespace claimeven
