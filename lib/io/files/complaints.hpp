// Messages about bad lines, with one cause said once.
#pragma once

#include <cstddef>
#include <map>
#include <ostream>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace claimeven::cli {

/// Throws a ParseError for malformed text.
[[noreturn]] void refuse(const std::string& cause);

/// The first line with a cause is named at once. Later ones are only counted if a flag would settle
/// them, or for as long as no line of the file has been good.
class Complaints {
 public:
  explicit Complaints(std::ostream& out) : out_(out) {}

  void bad_line(std::size_t line, std::string_view cause);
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

  struct Cause {
    std::size_t first_line;
    bool has_remedy;
    std::size_t count = 0;      ///< Of the lines that have not been named.
    std::vector<Message> held;  ///< The first of those.
  };

  void release_held();
  void name_each(Cause& cause);
  void count_off(Cause& cause);

  std::ostream& out_;
  std::map<std::string, Cause> causes_;
  std::set<std::string> noted_;
  std::size_t bad_lines_ = 0;
  bool any_good_ = false;
};

}  // namespace claimeven::cli
