// claimeven-bench [--sets FOLDER]: the primitives, and each query on each of the six sets.

#include <benchmark/benchmark.h>

#include <iostream>

#include "claimeven/claimeven.hpp"
#include "io/sets/position_classes.hpp"
#include "io/sets/sets.hpp"
#include "io/terminal/program.hpp"

namespace claimeven {
namespace {

using io::Case;

/// Runs one query, and says whether the answer fits the known score.
struct Query {
  const char* name;
  bool (*run)(Solver& solver, const Case& one);
};

constexpr std::array<Query, 5> queries{{
    {"solve", [](Solver& solver,
                 const Case& one) { return solver.solve(one.position) == Score(one.score); }},
    {"solve_weak",
     [](Solver& solver, const Case& one) {
       return solver.solve_weak(one.position) == Score(one.score).outcome();
     }},
    {"best_move",
     [](Solver& solver, const Case& one) {
       return one.position.can_play(solver.best_move(one.position).value());
     }},
    {"score_moves",
     [](Solver& solver, const Case& one) {
       return std::ranges::max(solver.score_moves(one.position)) == Score(one.score);
     }},
    {"separate_solves",
     [](Solver& solver, const Case& one) {
       Score best(-Standard::cells);
       for (const int column : one.position.legal_moves()) {
         solver.clear();
         best = std::max(best, -solver.solve(one.position.after(column)));
       }
       return best == Score(one.score);
     }},
}};

/// One iteration is the whole set, on one thread, from an empty table, without the book.
void run_set(benchmark::State& state, const std::vector<Case>& cases, Query query, bool& failed) {
  Solver solver({.threads = 1, .book = {}});
  for ([[maybe_unused]] auto iteration : state) {
    state.PauseTiming();
    solver.clear();
    state.ResumeTiming();
    if (!std::ranges::all_of(cases, [&](const Case& one) { return query.run(solver, one); })) {
      state.SkipWithError("wrong answer");
      failed = true;
      break;
    }
  }
  state.counters["per_position"] = {
      static_cast<double>(cases.size()),
      benchmark::Counter::kIsIterationInvariantRate | benchmark::Counter::kInvert};
}

int run(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  const bool has_folder = argc == 3 && std::string_view(argv[1]) == "--sets";
  if (!has_folder && benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;

  bool failed = false;
  for (const io::PositionClass& kind : io::position_classes) {
    const std::vector<Case> cases = io::read_set(has_folder ? argv[2] : io::own_sets(), kind.name,
                                                 kind.name == "begin-hard" ? 100 : 1000);
    for (const Query& query : queries) {
      const std::string name = query.name + ('/' + std::string(kind.name));
      benchmark::RegisterBenchmark(name.c_str(), run_set, cases, query, std::ref(failed))
          ->Unit(benchmark::kMillisecond);
    }
  }
  benchmark::RunSpecifiedBenchmarks();
  return failed ? 1 : 0;
}

}  // namespace
}  // namespace claimeven

int main(int argc, char** argv) {
  return claimeven::io::run_program("claimeven-bench", claimeven::run, argc, argv);
}
