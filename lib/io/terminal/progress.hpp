// Signs of life from long work, for every program.
#pragma once

#include <algorithm>
#include <array>
#include <chrono>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <mutex>
#include <string>
#include <utility>

#if defined(_WIN32)
#include <io.h>
#else
#include <unistd.h>
#endif

namespace claimeven::io {

/// A line on standard error, once the work has taken a second. On a terminal it is rewritten in
/// place, and erased at the end. A log gets one every five seconds, and later one a minute.
class ProgressBar {
 public:
  /// For a search, whose end is not known. On a terminal, `hint` comes before the first line.
  explicit ProgressBar(std::string hint = {}) : hint_(std::move(hint)) {}

  /// For `total` steps, of which an earlier run has taken `done`.
  ProgressBar(std::size_t done, std::size_t total)
      : done_before_(done), done_(done), total_(total) {}

  ~ProgressBar() { erase(); }
  ProgressBar(const ProgressBar&) = delete;
  ProgressBar& operator=(const ProgressBar&) = delete;

  /// Shows how a search stands.
  void update(const std::string& status, std::uint64_t nodes) {
    if (Clock::now() < due_) return;
    draw("searching: " + status + ", " + std::to_string(nodes / 1'000'000) + " M nodes, " +
         std::to_string((Clock::now() - start_) / std::chrono::seconds(1)) + " s");
  }

  /// Counts one more step as done, from any thread.
  void step() {
    const std::lock_guard lock(stepping_);
    ++done_;
    if (Clock::now() < due_) return;
    const double share = static_cast<double>(done_) / static_cast<double>(total_);
    const double seconds_each = std::chrono::duration<double>(Clock::now() - start_).count() /
                                static_cast<double>(done_ - done_before_);
    const auto left = static_cast<long>(seconds_each * static_cast<double>(total_ - done_));
    std::array<char, 128> text{};
    std::snprintf(text.data(), text.size(), "[%-24s] %5.1f%%  %s of %s  %ld:%02ld:%02ld left",
                  std::string(static_cast<std::size_t>(share * 24), '#').c_str(), 100 * share,
                  std::to_string(done_).c_str(), std::to_string(total_).c_str(), left / 3600,
                  left / 60 % 60, left % 60);
    draw(text.data());
  }

  /// Makes room for other output.
  void erase() {
    if (width_ > 0) std::fputs(('\r' + std::string(width_, ' ') + '\r').c_str(), stderr);
    width_ = 0;
  }

 private:
  using Clock = std::chrono::steady_clock;

  void draw(std::string text) {
    using namespace std::chrono_literals;
    const Clock::time_point now = Clock::now();
    due_ = now + (in_place_ ? 100ms : std::clamp<Clock::duration>((now - start_) / 10, 5s, 60s));
    if (in_place_) {
      width_ = std::max(width_, text.size());
      text.resize(width_, ' ');
      if (!hint_.empty()) text = std::exchange(hint_, {}) + '\n' + text;
    }
    std::fputs((text + (in_place_ ? '\r' : '\n')).c_str(), stderr);
  }

  std::string hint_;
  std::size_t done_before_ = 0;
  std::size_t done_ = 0;
  std::size_t total_ = 0;
  std::mutex stepping_;
  bool in_place_ = isatty(fileno(stderr)) != 0;
  std::size_t width_ = 0;
  Clock::time_point start_ = Clock::now();
  Clock::time_point due_ = start_ + std::chrono::seconds(1);
};

}  // namespace claimeven::io
