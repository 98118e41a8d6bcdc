// Long work that Ctrl-C can end, although it never returns to Python by itself.
#pragma once

#include <atomic>
#include <functional>

namespace claimeven::python {

/// Runs `work` on another thread. This one, which must not hold the GIL, watches for Ctrl-C and now
/// and then calls `tick` with the GIL. If either throws, `cancel` is set and the work is awaited.
void run_watched(const std::function<void(const std::atomic<bool>& cancel)>& work,
                 const std::function<void()>& tick);

}  // namespace claimeven::python
