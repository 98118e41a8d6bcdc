// How good moves look without any search. The higher, the better.
#pragma once

#include <array>

#include "claimeven/position.hpp"

namespace claimeven::detail {

using ColumnValues = std::array<int, Position::columns>;

/// Each move's worth for the lines of `player` that pass through its cell: 1 for an empty line, and
/// three times as much for each stone already in it.
ColumnValues line_values(const Position& position, Player player);

/// The same for the lines of both players together.
ColumnValues line_values(const Position& position);

/// The judge's ratings, on which 100 is a factor of e in the odds. They say nothing of moves
/// that win or lose at once.
ColumnValues learned_values(const Position& position);

}  // namespace claimeven::detail
