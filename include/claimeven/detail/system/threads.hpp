// The library's use of threads.
#pragma once

#include <cstddef>
#include <functional>

namespace claimeven::detail {

/// The default number of threads: OMP_NUM_THREADS, or else the cores that this process may use.
int available_cores();

/// Calls `body(0)` on this thread and `body(1)` to `body(threads - 1)` on new ones, and waits for
/// all. Members that the system has no thread for are left out. Rethrows the first exception.
void run_on_threads(int threads, const std::function<void(int)>& body);

/// Calls `body(i)` for each i below `size`, handing the indices out in order. After an exception
/// no further call starts, and the first one is rethrown.
void parallel_for(std::size_t size, int threads, const std::function<void(std::size_t)>& body);

}  // namespace claimeven::detail
