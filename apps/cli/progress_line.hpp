// Signs of life from a long search.
#pragma once

#include <chrono>
#include <string>

#include "claimeven/solver.hpp"
#include "terminal.hpp"

namespace claimeven::cli {

/// A status line on standard error: rewritten in place on a terminal, and seldom in a log.
class ProgressLine {
 public:
  explicit ProgressLine(bool ctrl_c_shows_bounds = true) : tell_of_ctrl_c_(ctrl_c_shows_bounds) {}

  /// Shows `status`, the nodes and the time, unless it is too soon.
  void update(const std::string& status, const SearchResult& result);

  void erase() const;

 private:
  bool tell_of_ctrl_c_;
  bool in_place_ = is_terminal(stderr);
  std::chrono::nanoseconds next_ = std::chrono::seconds(1);
  std::size_t width_ = 0;
};

}  // namespace claimeven::cli
