// What the words around a board say about the two sides.
#pragma once

#include <vector>

#include "io/text/marks.hpp"

namespace claimeven::detail {

struct Statement {
  enum class Kind {
    none,
    to_move,     ///< "O to move", "Next: O", "O's turn".
    started,     ///< "O started".
    moved_last,  ///< "O played 4". A log may print that before the move or after it.
  };
  Kind kind;
  Mark side;
};

struct Caption {
  std::vector<Statement> statements{};  ///< None unless it is understood.
  bool understood = true;  ///< Each word is known, and each side that it names has a statement.
  bool names_side = false;
};

/// In "Player 2 (O) to move", the side is the one of the board's `family`.
Caption read_caption(TextView text, Family family);

}  // namespace claimeven::detail
