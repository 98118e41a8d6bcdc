// What a reader of files has to know about a line, before it can tell where a position ends.
#pragma once

#include <string>
#include <string_view>

#include "claimeven/rules.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::detail {

/// The part that one line would play in a diagram.
struct DiagramLine {
  enum class Part {
    board,  ///< All of it.
    row,
    row_or_moves,  ///< Such as "1 2 1 2 1 2 1".
    dashes,        ///< "-------": an empty row, or else a frame.
    frame,         ///< A blank line is one too.
    labels,        ///< The names of the columns.
    other,
  };
  Part part;
  bool fits = false;  ///< For rows and labels: whether there is one for each column.
};

/// These throw ParseError past max_text_bytes.
DiagramLine classify_diagram_line(std::string_view line, const Rules& rules);

/// Whether text is meant as a board and not as moves.
bool looks_like_diagram(std::string_view text, const Rules& rules);

/// Whether text stops within a bracketed list of cells.
bool ends_within_list(std::string_view text);

/// What a caption has to say on whose turn it is.
enum class Clue { none, hint, turn };

Clue clue_of(std::string_view caption);

/// Whether a field of a table holds one cell.
bool is_one_cell(std::string_view field);

}  // namespace claimeven::detail
