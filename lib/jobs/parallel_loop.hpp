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
#include "io/terminal/progress.hpp"

#ifdef _OPENMP
#include <omp.h>
#endif

namespace claimeven::detail {

/// OMP_NUM_THREADS, or else the cores that the process may use. OpenMP's own default knows nothing
/// of a container's quota, but once it has bound this thread to a core, only it knows of the
/// others.
inline int default_team() {
#ifdef _OPENMP
  if (omp_get_proc_bind() != omp_proc_bind_false) return omp_get_max_threads();
#endif
  return available_cores();
}

/// Calls `body(i)` for each i below `size`, starting them in order. 0 `threads` is the default, and
/// OpenMP may grant fewer. After an exception no further call starts, and the first is rethrown.
inline void parallel_loop(std::size_t size, int threads,
                          const std::function<void(std::size_t)>& body) {
  if (threads == 0) threads = std::min(default_team(), SolverOptions::max_threads);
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

/// On the default number of threads, with a progress bar.
inline void parallel_loop_with_bar(std::size_t size, const std::function<void(std::size_t)>& body) {
  io::ProgressBar progress(0, size);
  parallel_loop(size, 0, [&](std::size_t index) {
    body(index);
    progress.step();
  });
}

}  // namespace claimeven::detail
