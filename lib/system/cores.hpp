// The cores that the library's threads may use.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

namespace claimeven::detail {

/// The cores that the scheduler and a container's quota allow.
int allowed_cores();

/// The number of threads in a value of OMP_NUM_THREADS, such as "4" or "4,2". None if it has none.
std::optional<int> threads_in_setting(std::string_view setting);

/// Told to bind threads, the host's OpenMP runtime pins the main thread to one core, and each new
/// thread inherits that. These are all the cores of that runtime; none if it binds nothing.
std::vector<int> cores_of_openmp();

/// Lets this thread run on any of `cores`. With none, nothing changes.
void run_on_any_of(const std::vector<int>& cores);

}  // namespace claimeven::detail
