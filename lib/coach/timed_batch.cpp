#include "coach/timed_batch.hpp"

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/detail/system/threads.hpp"

namespace claimeven::detail {

void search_each_within(Solver& solver, std::span<const Board> boards,
                        std::chrono::nanoseconds time_for_each, const SearchOptions& options,
                        const Solver::OnResult<Board>& on_result) {
  parallel_for(boards.size(), solver.options().threads, [&](std::size_t index) {
    Limits limits = options.limits;
    limits.deadline = std::chrono::steady_clock::now() + time_for_each;
    Prover prover = prover_for(solver, boards[index].rules(), limits, /*threads=*/1);
    on_result(index, Driver(prover, boards[index]).search(options));
  });
}

}  // namespace claimeven::detail
