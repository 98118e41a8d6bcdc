// Messages about bad lines, with one cause said once.
#pragma once

#include <cstddef>
#include <optional>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "claimeven/error.hpp"

namespace claimeven::cli {

/// Throws a ParseError for malformed text.
[[noreturn]] void refuse(const std::string& cause, std::optional<Remedy> remedy = {});

/// Of the lines that one remedy would settle, the first is named and the rest are counted. Other
/// bad lines are named, but only a few for as long as no line of the file has been good.
class Complaints {
 public:
  explicit Complaints(std::ostream& out) : out_(out) {}

  void bad_line(std::size_t line, const Error& error);
  void good_line() {
    if (!any_good_) release_held();
  }

  /// For a line that is read, but perhaps not as it was meant.
  void note(std::size_t line, std::string_view text);
  void note_once(std::size_t line, const std::string& text);

  /// Before waiting for input: in a dialogue, each bad line is owed its message.
  void pause();

  void finish();

  [[nodiscard]] std::size_t bad_lines() const { return bad_lines_; }
  [[nodiscard]] bool any_good() const { return any_good_; }

 private:
  struct Message {
    std::size_t line;
    std::string text;
  };

  /// Lines that have not been named.
  struct Backlog {
    std::size_t count = 0;
    std::vector<Message> held{};  ///< The first of them.
  };

  struct Cause {
    ErrorCode code;
    Remedy remedy;
    std::size_t first_line;
    Backlog backlog{};
  };

  /// Null if the line is to be named at once.
  Backlog* backlog_for(std::size_t line, const Error& error);

  void release_held();
  void name_each(Backlog& backlog);
  void count_off(Backlog& backlog, const std::string& verdict);

  std::ostream& out_;
  std::vector<Cause> causes_;
  Backlog without_remedy_;
  std::set<std::string> noted_;
  std::size_t bad_lines_ = 0;
  std::size_t bad_without_remedy_ = 0;
  bool any_good_ = false;
};

}  // namespace claimeven::cli
