// How good moves look without any search. The higher, the better.
#pragma once

#include <array>

#include "claimeven/position.hpp"

namespace claimeven::detail {

using ColumnValues = std::array<int, Rules::max_columns>;

/// Each move's worth for the lines of `player` that pass through its cell: 1 for an empty line, and
/// three times as much for each stone already in it.
ColumnValues line_values(const Board& board, Player player);

/// The same for the lines of both players together.
ColumnValues line_values(const Board& board);

/// As judge_moves(), for any board: by the judge where there is one, and otherwise by evaluate().
ColumnValues rate_moves(const Board& board);

/// The same ratings, on which 100 is a factor of e in the odds. They say nothing of moves that win
/// or lose at once.
ColumnValues outcome_values(const Board& board);

}  // namespace claimeven::detail
