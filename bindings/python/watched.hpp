// Long work that Ctrl-C can end, although it never returns to Python by itself.
#pragma once

#include <atomic>
#include <cstddef>
#include <functional>

namespace claimeven::python {

struct WatchedWork {
  /// It ends soon after `cancel` is set.
  std::function<void(const std::atomic<bool>& cancel)> whole;

  /// The same work in parts, for when the system refuses a thread.
  std::size_t parts;
  std::function<void(std::size_t)> part;
};

/// Runs the work on another thread, or else part by part on this one. This one, which must not hold
/// the GIL, watches for Ctrl-C and now and then calls `tick` with the GIL. If either throws, the
/// work is cancelled and awaited.
void run_watched(const WatchedWork& work, const std::function<void()>& tick);

}  // namespace claimeven::python
