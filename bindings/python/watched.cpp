#include "watched.hpp"

#include <future>
#include <system_error>

#include "module.hpp"

namespace claimeven::python {
namespace {

constexpr std::chrono::milliseconds watch_interval{50};

void watch(const std::function<void()>& tick) {
  check_signals();
  const GilScope held(true);
  tick();
}

void run_in_parts(const WatchedWork& work, const std::function<void()>& tick) {
  auto watched = std::chrono::steady_clock::now();
  for (std::size_t index = 0; index < work.parts; ++index) {
    work.part(index);
    if (std::chrono::steady_clock::now() - watched < watch_interval) continue;
    watch(tick);
    watched = std::chrono::steady_clock::now();
  }
}

}  // namespace

void run_watched(const WatchedWork& work, const std::function<void()>& tick) {
  std::atomic<bool> cancel = false;
  std::future<void> done;
  try {
    done = std::async(std::launch::async, work.whole, std::cref(cancel));
  } catch (const std::system_error&) {
    return run_in_parts(work, tick);
  }
  try {
    while (done.wait_for(watch_interval) != std::future_status::ready) watch(tick);
  } catch (...) {
    cancel = true;
    throw;
  }
  done.get();
}

}  // namespace claimeven::python
