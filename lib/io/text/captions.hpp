// What the words around a board say about the two sides.
#pragma once

#include <vector>

#include "io/text/marks.hpp"

namespace claimeven::detail {

struct Statement {
  enum class Kind {
    to_move,     ///< "O to move", "Next: O", "O's turn".
    started,     ///< "O started".
    moved_last,  ///< "O played 4". A log may print that before the move or after it.
    won,         ///< "O wins".
    mentioned,   ///< The words are not understood, and may well say that the side is to move.
  };
  Kind kind;
  Mark side;
};

/// In "Player 1 (O) to move", the side is the one of the board's `family`.
std::vector<Statement> read_caption(TextView caption, Family family);

}  // namespace claimeven::detail
