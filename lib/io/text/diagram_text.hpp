// Diagrams, read from text.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "claimeven/rules.hpp"
#include "io/text/marks.hpp"

namespace claimeven::detail {

struct Diagram {
  /// Row by row from the top. Each is Mark::empty or a stone.
  std::vector<Mark> cells;

  /// The lines of words before and after the rows.
  std::vector<Text> captions;
};

/// Throws ParseError. It does not ask whether a game can reach the board.
Diagram read_diagram(TextView text, const Rules& rules);

}  // namespace claimeven::detail
