// The parallel loop of the book's generator, the tools and the benchmarks, which link
// claimeven_openmp. The libraries must not include this: an OpenMP runtime ends the process when it
// cannot start a thread, and GCC's hangs after a fork.
#pragma once

#include <algorithm>
#include <atomic>
#include <cstddef>
#include <exception>
#include <functional>

#include "claimeven/detail/system/threads.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// Calls `body(i)` for each i below `size`, starting them in order. With 0 `threads` it asks for
/// OMP_NUM_THREADS, or else for the cores that the process may use; OpenMP may grant fewer. After
/// an exception no further call starts, and the first one is rethrown.
inline void parallel_loop(std::size_t size, int threads,
                          const std::function<void(std::size_t)>& body) {
  // OpenMP's own default knows nothing of a container's quota.
  if (threads == 0) threads = std::min(detail::available_cores(), SolverOptions::max_threads);
#ifdef _OPENMP
  std::atomic<bool> failed = false;
  std::exception_ptr failure;
#pragma omp parallel for schedule(monotonic                                     \
                                  : dynamic) num_threads(threads) default(none) \
    shared(size, body, failed, failure)
  for (std::size_t index = 0; index < size; ++index) {
    try {
      if (!failed) body(index);
    } catch (...) {
      if (!failed.exchange(true)) failure = std::current_exception();
    }
  }
  if (failure) std::rethrow_exception(failure);
#else
  detail::parallel_for(size, threads, body);
#endif
}

}  // namespace claimeven::detail
