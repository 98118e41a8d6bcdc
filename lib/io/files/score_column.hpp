// Tells the moves on a line from the scores after them.
#pragma once

#include <cstddef>
#include <string_view>

#include "claimeven/reader.hpp"

namespace claimeven::cli {

struct SplitLine {
  enum class Kind {
    moves,             ///< The whole line is the position.
    moves_and_scores,  ///< `moves` is the position.
    either,            ///< Like "4 1": two moves, or one move and its score.
  };
  Kind kind;
  std::string_view moves;
  std::size_t numbers = 0;  ///< How many follow the moves.
};

/// Takes a tidy line, which may be any that `solve` prints. Throws ParseError if it can be read in
/// two ways and neither is usual.
SplitLine split_off_scores(std::string_view line, const ReadOptions& options);

/// Whether a field could be a score, or two bounds such as -3..5.
bool is_score(std::string_view field, const Rules& rules);

}  // namespace claimeven::cli
