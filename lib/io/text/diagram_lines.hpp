// Cuts the text of a board into lines, and tells what each one is.
#pragma once

#include <optional>
#include <vector>

#include "io/text/cells.hpp"
#include "io/text/text.hpp"

namespace claimeven::detail {

struct SortedLine : DiagramLine {
  Text text;
  Cells cells;  ///< With the row's number, if it has one.
};

/// A list in brackets is one line however it was wrapped. A slash ends a line. What shares a line
/// with a whole board becomes a line of its own.
std::vector<SortedLine> sort_lines(TextView text, const Rules& rules);

struct LabelledRow {
  CellSpan cells;
  int label;  ///< Letters count from 0.
};

enum class LabelSide { left, right, both };

/// A row without the number or letter that stands apart from it.
std::optional<LabelledRow> without_label(CellSpan cells, LabelSide side, std::size_t columns);

/// A row that has no digits of its own, without the digits at its ends. Else the row as it is.
CellSpan without_digits(CellSpan cells, std::size_t columns);

}  // namespace claimeven::detail
