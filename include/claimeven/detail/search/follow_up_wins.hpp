// The wins that following up proves, without a search.
#pragma once

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// Whether some move leaves no safe reply, or is proven to win by following up. The next two plies
/// do not settle the score.
bool has_plain_win(const Board& board);

/// If the side that has just moved wins by following up: those of its threats that it is sure to
/// get. The game is not over, and the side to move cannot win at once.
WideBitboard deciding_threats(const Board& board);

}  // namespace claimeven::detail
