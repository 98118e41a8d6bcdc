// The library's use of threads.
#pragma once

#include <cstddef>
#include <functional>
#include <memory>

namespace claimeven::detail {

/// The default number of threads: OMP_NUM_THREADS, or else the cores that this process may use.
int available_cores();

/// The calling thread and `threads - 1` new ones, which wait between jobs. Members that the system
/// has no thread for are left out.
class Crew {
 public:
  explicit Crew(int threads);
  ~Crew();
  Crew(const Crew&) = delete;
  Crew& operator=(const Crew&) = delete;

  /// Calls `body(0)` on this thread and `body(member)` on each other, and waits for all. Rethrows
  /// the first exception.
  void run(const std::function<void(int)>& body);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// One job of a new crew.
inline void run_on_threads(int threads, const std::function<void(int)>& body) {
  if (threads <= 1) return body(0);
  Crew(threads).run(body);
}

/// Calls `body(i)` for each i below `size`, handing the indices out in order. After an exception
/// no further call starts, and the first one is rethrown.
void parallel_for(std::size_t size, int threads, const std::function<void(std::size_t)>& body);

}  // namespace claimeven::detail
