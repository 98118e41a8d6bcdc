// Moves that invite errors.
#pragma once

#include <optional>

#include "claimeven/detail/solver/driver.hpp"

namespace claimeven::detail {

/// Of the moves that keep a draw or a loss, those after which a fallible opponent is likeliest to
/// give its result away. The driver has solved its position. None if a limit is met.
std::optional<BoardColumnSet> best_traps(Prover& prover, Driver<Board>& driver);

}  // namespace claimeven::detail
