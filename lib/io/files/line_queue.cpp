#include "io/files/line_queue.hpp"

#include <chrono>
#include <thread>

#include "io/files/tidy_line.hpp"

namespace claimeven::cli {

QueuedLine* LineQueue::needed(std::size_t index) {
  QueuedLine* const line = fill(index, may_wait_);
  if (line == nullptr && !ended()) throw NotYet();
  return line;
}

QueuedLine* LineQueue::hoped_for(std::size_t index) {
  constexpr int most_milliseconds = 30;
  for (int waited = 0;; ++waited) {
    if (QueuedLine* const line = arrived(index)) return line;
    // The last line of a file may lack its end, and only waiting shows that.
    if (reader_.within_line() && index == lines_.size()) return needed(index);
    if (waited == most_milliseconds) hopeful_ = false;
    if (ended() || !hopeful_) return nullptr;
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
}

void LineQueue::drop(std::size_t count) {
  for (; count > 0; --count) lines_.pop_front();
}

QueuedLine* LineQueue::fill(std::size_t index, bool wait) {
  while (lines_.size() <= index) {
    std::optional<Line> line = reader_.next(wait);
    if (!line) return nullptr;
    std::string tidy = tidy_line(line->text);
    lines_.push_back({*std::move(line), std::move(tidy), std::nullopt});
  }
  return &lines_[index];
}

}  // namespace claimeven::cli
