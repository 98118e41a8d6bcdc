// Many lines to standard output, in few writes.
#pragma once

#include <condition_variable>
#include <exception>
#include <mutex>
#include <string>
#include <string_view>
#include <thread>

namespace claimeven::cli {

/// A write costs more than solving an easy position, so lines are gathered for a few milliseconds.
/// Each write holds whole lines and is small enough for a pipe to take at once, so a Ctrl-C never
/// leaves half a score behind.
class LinePrinter {
 public:
  LinePrinter();
  ~LinePrinter();
  LinePrinter(const LinePrinter&) = delete;
  LinePrinter& operator=(const LinePrinter&) = delete;

  /// Throws std::system_error if a write has failed.
  void add(std::string_view line);

  /// Prints the gathered lines now. Throws like add().
  void flush();

 private:
  void write() noexcept;  ///< The caller holds the mutex.
  void write_in_time();

  std::mutex mutex_;
  std::condition_variable changed_;
  std::string lines_;
  std::exception_ptr failure_;
  bool ended_ = false;
  bool timing_ = false;  ///< The timer will write soon, so it needs no waking.
  std::thread timer_;
};

}  // namespace claimeven::cli
