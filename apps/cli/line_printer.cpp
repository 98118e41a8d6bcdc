#include "line_printer.hpp"

#include <chrono>
#include <system_error>
#include <utility>

#include "terminal.hpp"

namespace claimeven::cli {
namespace {

/// PIPE_BUF on Linux, and the size of the C library's buffer.
constexpr std::size_t most_in_write = 4096;

constexpr std::chrono::milliseconds longest_wait{2};

}  // namespace

LinePrinter::LinePrinter() {
  try {
    timer_ = std::thread([this] { write_in_time(); });
  } catch (const std::system_error&) {  // NOLINT(bugprone-empty-catch): add() then writes at once.
  }
}

LinePrinter::~LinePrinter() {
  {
    const std::lock_guard lock(mutex_);
    ended_ = true;
    write();
  }
  changed_.notify_one();
  if (timer_.joinable()) timer_.join();
}

void LinePrinter::add(std::string_view line) {
  const std::lock_guard lock(mutex_);
  if (lines_.size() + line.size() > most_in_write) write();
  if (failure_) std::rethrow_exception(failure_);
  if (!std::exchange(timing_, true)) changed_.notify_one();
  lines_ += line;
  if (!timer_.joinable()) write();
}

void LinePrinter::flush() {
  const std::lock_guard lock(mutex_);
  write();
  if (failure_) std::rethrow_exception(failure_);
}

void LinePrinter::write() noexcept {
  try {
    if (!lines_.empty()) print(lines_);
  } catch (...) {
    failure_ = std::current_exception();
  }
  lines_.clear();
}

void LinePrinter::write_in_time() {
  std::unique_lock lock(mutex_);
  while (!ended_) {
    changed_.wait(lock, [&] { return ended_ || timing_; });
    changed_.wait_for(lock, longest_wait, [&] { return ended_; });
    write();
    timing_ = false;
  }
}

}  // namespace claimeven::cli
