// Reading moves and diagrams from text, without regard to the rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "claimeven/geometry.hpp"
#include "claimeven/notation.hpp"

namespace claimeven::detail {

struct BoardSize {
  int columns;
  int rows;
};

struct WrittenMove {
  int column;
  int row = -1;  ///< Where the text says that the stone lands, if it does.
};

struct Stones {
  Bitboard first = 0;
  Bitboard second = 0;
};

/// Throws Error. Every column that comes back is on the board.
std::vector<WrittenMove> read_moves(std::string_view text, BoardSize size, Numbering numbering);

struct Diagram {
  Stones stones;
  bool starter_known;  ///< True for letters X and O. Colours do not say who started.
};

/// Throws ParseError.
Diagram read_diagram(std::string_view text, BoardSize size);

enum class DiagramLine { row, frame, labels, other };

/// The part that one line would play in a diagram. A blank line counts as frame.
DiagramLine classify_diagram_line(std::string_view line);

/// Whether text is meant as a diagram and not as moves.
bool looks_like_diagram(std::string_view text);

std::string write_diagram(Stones stones, BoardSize size);

}  // namespace claimeven::detail
