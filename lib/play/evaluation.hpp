// A guess at the outcome on any board, by hand-made rules.
#pragma once

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// An evaluation is the logarithm of the odds of a win, times this.
inline constexpr int evaluation_unit = 100;

/// For the side that has just moved, in a game that is not over. It looks at no tactics.
int evaluate(const Game<AnyGeometry>& game);

}  // namespace claimeven::detail
