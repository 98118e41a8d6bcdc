// Moves in many positions at once.

#include "coach/batch_play.hpp"
#include "module.hpp"
#include "watched.hpp"

namespace claimeven::python {
namespace {

const std::atomic<bool> never_cancelled = false;

std::vector<int> choose_columns(SharedSolver& shared, const std::vector<Board>& boards,
                                const std::vector<std::uint64_t>& seeds, int level, bool traps,
                                bool vary, Seconds seconds, Nodes nodes,
                                const py::function& on_progress) {
  detail::MoveBatch batch{boards,
                          seeds,
                          {.level = level,
                           .resistance = traps ? Resistance::traps : Resistance::longest,
                           .limits = {.nodes = nodes},
                           .vary = vary}};
  if (const auto deadline = limits_of(seconds).deadline) {
    batch.time_for_each = *deadline - std::chrono::steady_clock::now();
  }
  std::vector<int> columns;
  std::atomic<std::size_t> done = 0;
  const auto whole = [&](const std::atomic<bool>& cancel) {
    columns = detail::choose_columns(shared.solver, batch, cancel, done);
  };
  const auto one = [&](std::size_t index) {
    batch.boards = std::span(boards).subspan(index, 1);
    batch.seeds = std::span(seeds).subspan(index, 1);
    columns.push_back(detail::choose_columns(shared.solver, batch, never_cancelled, done).at(0));
  };
  const auto report = [&] { on_progress(done.load(), boards.size()); };
  shared.run([&] { run_watched({whole, boards.size(), one}, report); });
  report();
  return columns;
}

std::vector<Board> positions_from_games(SharedSolver& shared, const Rules& rules,
                                        const std::vector<int>& levels,
                                        const std::vector<int>& plies, bool quiet,
                                        std::size_t games, std::uint64_t seed) {
  const detail::GameSample sample{rules, levels, plies, quiet, games, seed};
  std::vector<Board> boards;
  const auto whole = [&](const std::atomic<bool>& cancel) {
    boards = detail::positions_from_games(shared.solver, sample, cancel);
  };
  shared.run([&] { run_watched({whole, 1, [&](std::size_t) { whole(never_cancelled); }}, [] {}); });
  return boards;
}

}  // namespace

void bind_choices(py::module_& module) {
  module.def("choose_columns", &choose_columns);
  module.def("positions_from_games", &positions_from_games);
}

}  // namespace claimeven::python
