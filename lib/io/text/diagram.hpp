// The lines of a board's text, put together.
#pragma once

#include <vector>

#include "claimeven/reader.hpp"
#include "io/text/drawn_line.hpp"

namespace claimeven::detail {

struct Diagram {
  std::vector<Mark> cells;  ///< Row by row. Each is Mark::empty or a stone.
  std::vector<Text> captions{};
};

/// Whether the lines are meant as a board, and not as moves.
bool is_diagram(const std::vector<DrawnLine>& lines, const Rules& rules);

/// Throws ParseError. It does not ask whether a game can reach the board.
Diagram read_diagram(const std::vector<DrawnLine>& lines, const Rules& rules);

/// For the layouts that do not look like the board. Throws ParseError.
std::vector<double> read_numbers(const std::vector<DrawnLine>& lines, const ReadOptions& options);

/// How many numbers a board has in the options' layout.
std::size_t size_of(const ReadOptions& options);

}  // namespace claimeven::detail
