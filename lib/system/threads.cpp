#include "claimeven/detail/system/threads.hpp"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <cstdlib>
#include <exception>
#include <limits>
#include <mutex>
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

struct Crew::State {
  void serve(int member) {
    std::unique_lock lock(mutex);
    for (std::uint64_t done = 0;; ++done) {
      posted.wait(lock, [&] { return jobs > done; });
      if (job == nullptr) return;
      lock.unlock();
      (*job)(member);
      lock.lock();
      if (--busy == 0) finished.notify_one();
    }
  }

  /// Null sends the helpers home.
  void post(const std::function<void(int)>* next) {
    {
      const std::lock_guard lock(mutex);
      job = next;
      ++jobs;
      busy = helpers.size();
    }
    posted.notify_all();
  }

  std::mutex mutex;
  std::condition_variable posted;
  std::condition_variable finished;
  const std::function<void(int)>* job = nullptr;
  std::uint64_t jobs = 0;
  std::size_t busy = 0;
  std::vector<int> cores = cores_of_openmp();
  std::vector<std::thread> helpers;
};

// No OpenMP here: its runtimes end the process when they cannot start a thread.
Crew::Crew(int threads) : state_(std::make_unique<State>()) {
  FirstFailure no_more_threads;
  no_more_threads.guard([&] {
    const int last = helpers_with_room(threads - 1);
    for (int member = 1; member <= last; ++member) {
      state_->helpers.emplace_back([&state = *state_, member] {
        run_on_any_of(state.cores);
        state.serve(member);
      });
    }
  });
}

Crew::~Crew() {
  state_->post(nullptr);
  for (std::thread& helper : state_->helpers) helper.join();
}

void Crew::run(const std::function<void(int)>& body) {
  FirstFailure failure;
  const std::function<void(int)> job = [&](int member) { failure.guard([&] { body(member); }); };
  state_->post(&job);
  job(0);
  std::unique_lock lock(state_->mutex);
  state_->finished.wait(lock, [&] { return state_->busy == 0; });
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
