// What bounds on scores prove of a move.
#pragma once

#include <optional>

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/review.hpp"

namespace claimeven::detail {

/// The position's range, narrowed by those of its moves. The game is not over.
Range best_range(const Driver<Board>& driver);

/// The moves that are proven to score more than `column`.
BoardColumnSet better_moves(const Driver<Board>& driver, int column);

/// None if the bounds leave it open, here and below.
std::optional<Verdict> proven_verdict(const Driver<Board>& driver, int column);

/// Whether some legal move has a worse outcome than the position.
std::optional<bool> is_at_stake(const Driver<Board>& driver);

/// From the move's board, scores and verdict.
std::optional<Severity> proven_severity(const BoardMoveReview& move);

}  // namespace claimeven::detail
