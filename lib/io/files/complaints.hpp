// Messages about bad lines, with one cause said once.
#pragma once

#include <cstddef>
#include <map>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

#include "claimeven/error.hpp"

namespace claimeven::cli {

/// Of the lines that one remedy would settle, the first is named and the rest are counted. Other
/// bad lines are named, but only a few for as long as no line of the file has been good.
class Complaints {
 public:
  explicit Complaints(std::ostream& out) : out_(out) {}

  void bad_line(std::size_t line, const Error& error, bool at_once = false);
  void good_line();
  void note(std::size_t line, std::string_view text);

  /// Before waiting for input: in a dialogue, each bad line is owed its message.
  void pause();
  void finish();

  [[nodiscard]] std::size_t bad_lines() const { return bad_lines_; }

 private:
  struct Backlog {
    std::size_t first_line = 0;
    std::size_t named = 0;
    std::size_t count = 0;                                    ///< Of the others.
    std::vector<std::pair<std::size_t, std::string>> held{};  ///< The first of those.
  };

  void name_each(Backlog& backlog);

  std::ostream& out_;
  std::map<std::string, Backlog> backlogs_;  ///< By remedy.
  std::size_t bad_lines_ = 0;
  bool any_good_ = false;
};

}  // namespace claimeven::cli
