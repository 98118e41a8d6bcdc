// The wins that following up proves, without a search.
#pragma once

#include <optional>

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// A move that is proven to win by following up, if there is one. The next two plies do not settle
/// the score.
std::optional<int> sure_win(const Board& board);

/// If the side that has just moved wins by following up: those of its threats that it is sure to
/// get. The game is not over, and the side to move cannot win at once.
WideBitboard deciding_threats(const Board& board);

}  // namespace claimeven::detail
