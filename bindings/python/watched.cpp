#include "watched.hpp"

#include <future>

#include "module.hpp"

namespace claimeven::python {

void run_watched(const std::function<void(const std::atomic<bool>& cancel)>& work,
                 const std::function<void()>& tick) {
  std::atomic<bool> cancel = false;
  std::future<void> done = std::async(std::launch::async, [&] { work(cancel); });
  try {
    while (done.wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
      check_signals();
      const GilScope held(true);
      tick();
    }
  } catch (...) {
    cancel = true;
    throw;
  }
  done.get();
}

}  // namespace claimeven::python
