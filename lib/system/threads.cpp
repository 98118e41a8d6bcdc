#include "system/threads.hpp"

#include <algorithm>
#include <atomic>
#include <exception>
#include <thread>
#include <vector>

#if defined(__linux__)
#include <sched.h>
#endif

namespace claimeven::detail {
namespace {

/// Carries the first exception of several threads to the one that waits for them.
class FirstFailure {
 public:
  template <class Body>
  void guard(const Body& body) noexcept {
    try {
      body();
    } catch (...) {
      if (!failed_.exchange(true)) exception_ = std::current_exception();
    }
  }
  [[nodiscard]] bool failed() const { return failed_; }
  void rethrow() const {
    if (exception_) std::rethrow_exception(exception_);
  }

 private:
  std::atomic<bool> failed_ = false;
  std::exception_ptr exception_;
};

}  // namespace

int available_cores() {
#if defined(__linux__)
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return std::max(1, CPU_COUNT(&allowed));
#endif
  return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void run_on_threads(int threads, const std::function<void(int)>& body) {
  FirstFailure failure;
  const auto run = [&](int member) { failure.guard([&] { body(member); }); };
  std::vector<std::thread> helpers;
  FirstFailure no_more_threads;
  no_more_threads.guard([&] {
    for (int member = 1; member < threads; ++member) helpers.emplace_back(run, member);
  });
  run(0);
  for (std::thread& helper : helpers) helper.join();
  failure.rethrow();
}

void parallel_for(std::size_t size, int threads, const std::function<void(std::size_t)>& body) {
  if (size == 0) return;
  threads = static_cast<int>(std::min(size, static_cast<std::size_t>(threads)));
  FirstFailure failure;
  std::atomic<std::size_t> next = 0;
  const auto drain = [&] {
    for (std::size_t index = next++; index < size && !failure.failed(); index = next++) {
      failure.guard([&] { body(index); });
    }
  };
#if defined(_OPENMP)
#pragma omp parallel num_threads(threads)
  drain();
#else
  run_on_threads(threads, [&](int /*member*/) { drain(); });
#endif
  failure.rethrow();
}

}  // namespace claimeven::detail
