// What the learned judge says of a position's moves, without a search.
#pragma once

#include <array>

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// Whether the levels have a judge for these rules. The general one only orders the search's moves.
constexpr bool has_judge(const Rules& rules) { return rules == Rules(); }

/// A rating by the judge is the logarithm of the odds that the move wins, times this.
inline constexpr int judge_unit = 384;

/// The judge's rating of each safe move, by column, and 0 for the rest. The rules have a judge, and
/// the next two plies do not settle the score.
std::array<int, Rules::max_columns> judge_moves(const Board& board);

}  // namespace claimeven::detail
