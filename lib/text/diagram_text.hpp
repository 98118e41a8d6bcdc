// Diagrams, read from text and written to it.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "claimeven/rules.hpp"
#include "text/marks.hpp"

namespace claimeven::detail {

struct Diagram {
  /// Row by row from the top. Each is Mark::empty or a stone.
  std::vector<Mark> cells;

  /// The lines of words before and after the rows.
  std::vector<Text> captions;
};

/// Throws ParseError. It does not ask whether a game can reach the board.
Diagram read_diagram(TextView text, const Rules& rules);

/// From cells as Board::to_cells() gives them.
std::string write_diagram(std::span<const int> cells, const Rules& rules);

}  // namespace claimeven::detail
