// Tells the moves on a line from a score after them.
#pragma once

#include <string>
#include <string_view>

#include "claimeven/notation.hpp"

namespace claimeven::cli {

/// `line` without a byte-order mark or a trailing comment, and with plain blanks and minus signs.
/// Empty if it holds nothing but blanks, separators and quotes.
std::string tidy_line(std::string_view line);

struct SplitLine {
  enum class Kind {
    moves,            ///< The whole line is the position.
    moves_and_score,  ///< `moves` is the position.
    either,           ///< Like "4 1": two moves, or one move and its score.
  };
  Kind kind;
  std::string_view moves;
};

/// Takes a tidy line. Throws ParseError if it can be read in two ways and neither is usual.
SplitLine split_off_score(std::string_view line, Numbering numbering);

}  // namespace claimeven::cli
