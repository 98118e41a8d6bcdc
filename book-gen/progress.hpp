// A progress bar on standard error.
#pragma once

#include <chrono>
#include <cstddef>

namespace claimeven::book_gen {

/// On a terminal it redraws one line. In a log it adds a line a minute.
class Progress {
 public:
  Progress(std::size_t done, std::size_t total);
  ~Progress();
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;

  /// Counts one more as done.
  void step();

 private:
  using Clock = std::chrono::steady_clock;

  void draw();

  std::size_t done_at_start_;
  std::size_t done_;
  std::size_t total_;
  bool terminal_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point drawn_ = start_;
};

}  // namespace claimeven::book_gen
