// Moves from text, without regard to whether they can be played.
#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "claimeven/notation.hpp"
#include "claimeven/rules.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::detail {

struct WrittenMove {
  int column;
  int row = -1;  ///< Where the text says that the stone lands, if it does.
};

struct WrittenGame {
  std::vector<WrittenMove> moves{};
  bool digits = false;   ///< Letters mean the same under either numbering.
  bool is_list = false;  ///< Such as [4, 4, 5, 3].
  Precision precision = Precision::any;
};

/// Throws Error. Every column that comes back is on the board.
WrittenGame read_moves(std::string_view text, const Rules& rules, Numbering numbering);

/// The usual text, and all that a large file holds: the columns as to_string() writes them, and
/// too few to be the cells of a board.
std::optional<std::vector<int>> read_bare_moves(std::string_view text, const Rules& rules,
                                                Numbering numbering);

/// Text in lower case without the "1-0" or "draw" that it ends in.
TextView without_result(TextView text);

}  // namespace claimeven::detail
