#include "claimeven/detail/system/threads.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <limits>
#include <thread>
#include <vector>

#include "system/cores.hpp"
#include "system/memory.hpp"

#if defined(__linux__)
#include <sys/resource.h>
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

/// Under `ulimit -v`, threads that took the last addresses would leave none for their work.
int helpers_with_room(int wanted) {
#if defined(__linux__)
  if (rlimit limit{}; getrlimit(RLIMIT_AS, &limit) != 0 || limit.rlim_cur == RLIM_INFINITY) {
    return wanted;
  }
  // A stack of 8 MiB, glibc's arena of 64, and the work.
  constexpr std::size_t each = std::size_t{80} << 20;
  auto helpers = std::min<std::size_t>(wanted, std::numeric_limits<std::size_t>::max() / each);
  while (helpers > 0 && !memory::has_addresses(helpers * each)) --helpers;
  return static_cast<int>(helpers);
#else
  return wanted;
#endif
}

}  // namespace

int available_cores() {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the library never writes the environment.
  const char* const setting = std::getenv("OMP_NUM_THREADS");
  const std::optional<int> threads = threads_in_setting(setting == nullptr ? "" : setting);
  return threads ? *threads : allowed_cores();
}

// No OpenMP here: its runtimes end the process when they cannot start a thread.
void run_on_threads(int threads, const std::function<void(int)>& body) {
  if (threads <= 1) return body(0);
  FirstFailure failure;
  const auto run = [&](int member) { failure.guard([&] { body(member); }); };
  const std::vector<int> cores = cores_of_openmp();
  std::vector<std::thread> helpers;
  FirstFailure no_more_threads;
  no_more_threads.guard([&] {
    const int last = helpers_with_room(threads - 1);
    for (int member = 1; member <= last; ++member) {
      helpers.emplace_back([&, member] {
        run_on_any_of(cores);
        run(member);
      });
    }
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
  run_on_threads(threads, [&](int /*member*/) {
    for (std::size_t index = next++; index < size && !failure.failed(); index = next++) {
      failure.guard([&] { body(index); });
    }
  });
  failure.rethrow();
}

}  // namespace claimeven::detail
