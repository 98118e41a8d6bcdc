#include "solve.hpp"

#include <atomic>
#include <mutex>
#include <utility>

#include "claimeven/detail/search/engine.hpp"
#include "io/terminal/progress.hpp"
#include "jobs/parallel_loop.hpp"

namespace claimeven::book_gen {

std::uint64_t solve_each(std::span<const Key> keys, std::size_t done_before, const Rules& rules,
                         SolverOptions options,
                         const std::function<void(std::size_t, Score)>& on_score) {
  const int threads = std::exchange(options.threads, 1);
  Solver solver(options);
  const auto engine = detail::engine_for(solver, rules);
  std::atomic<std::uint64_t> nodes = 0;
  std::mutex reporting;
  io::ProgressBar progress(done_before, done_before + keys.size());
  detail::parallel_loop(keys.size(), threads, [&](std::size_t index) {
    const auto result = solver.search(board_of(keys[index], rules));
    // Each search is too short to make the table grow. It grows as if they were one, and sooner.
    engine->make_room(40 * (nodes += result.nodes));
    const std::lock_guard lock(reporting);
    on_score(index, result.score.lower);
    progress.step();
  });
  return nodes;
}

}  // namespace claimeven::book_gen
