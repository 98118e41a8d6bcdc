// One line of a board's text: its cells, and the words beside them.
#pragma once

#include <cstddef>
#include <vector>

#include "claimeven/rules.hpp"
#include "io/text/marks.hpp"

namespace claimeven::detail {

struct DrawnCell {
  Mark mark;
  char32_t symbol;  ///< Its first character.
  int gap;          ///< A number for the kind of gap before it: 0 for none.
  int label = -1;   ///< Its value, if it may be a row's number or letter.
};

using DrawnCells = std::vector<DrawnCell>;

struct DrawnLine {
  enum class Part {
    words,    ///< Anything else.
    frame,    ///< A blank line is one too.
    dashes,   ///< "-------": an empty row, or else a frame.
    labels,   ///< The names of the columns.
    numbers,  ///< Cells that may also be moves or scores, such as "1 2 1 2 1 2 1".
    cells,
  };
  Part part = Part::words;
  DrawnCells cells{};
  Text words{};

  [[nodiscard]] bool has_cells() const { return part >= Part::numbers; }
};

/// The cells are the longest run of them. A newline counts as a blank.
DrawnLine scan_line(TextView line, const Rules& rules);

/// A list in brackets is one line, however it was wrapped.
std::vector<DrawnLine> scan_lines(TextView text, const Rules& rules);

/// Cuts cells wherever the gap is of another kind than the first one: "0,0,1;0,2,1".
std::vector<DrawnCells> groups_of(const DrawnCells& cells);

}  // namespace claimeven::detail
