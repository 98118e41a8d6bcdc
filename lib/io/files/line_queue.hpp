// The lines ahead, for readers that must see several before they take any.
#pragma once

#include <cstddef>
#include <deque>
#include <exception>
#include <optional>

#include "io/files/line_reader.hpp"
#include "io/text/text.hpp"

namespace claimeven::cli {

/// A line that is needed has not arrived, and the caller has answers to give before it may wait.
class NotYet : public std::exception {};

struct QueuedLine : Line {
  std::string tidy;                          ///< As tidy_line() gives it.
  std::optional<detail::DiagramLine> drawn;  ///< Kept for the reader of diagrams.
  std::optional<bool> words{};               ///< The same.

  /// Whether it has at most a comment.
  [[nodiscard]] bool is_blank() const {
    return tidy.empty() || std::string_view(tidy).starts_with("# ");
  }
};

/// A line stays where it is until it is dropped. Each call gives null past the end of the input.
class LineQueue {
 public:
  explicit LineQueue(std::streambuf& input) : reader_(input) {}

  void allow_waiting(bool allowed) { may_wait_ = allowed; }

  /// Null, too, if the line has not arrived.
  QueuedLine* arrived(std::size_t index) { return fill(index, false); }

  /// For a line without which there is no answer. Throws NotYet if it would have to wait and may
  /// not.
  QueuedLine* needed(std::size_t index);

  /// For a line that could change an answer, but may never come. Waits a moment for it, unless that
  /// has been in vain before, as it is in a dialogue.
  QueuedLine* hoped_for(std::size_t index);

  /// Lets hoped_for() wait again.
  void regain_hope() { hopeful_ = true; }

  void drop(std::size_t count);

  [[nodiscard]] bool ended() const { return reader_.ended(); }

 private:
  QueuedLine* fill(std::size_t index, bool wait);

  LineReader reader_;
  std::deque<QueuedLine> lines_;
  bool may_wait_ = true;
  bool hopeful_ = true;
};

}  // namespace claimeven::cli
