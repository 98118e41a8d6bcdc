// What the search's own rules and models say of a position, without searching it. This is all that
// the levels and the reasons use of the kernel.
#pragma once

#include <array>
#include <optional>

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// Whether the levels have a judge for these rules. The general one only orders the search's moves.
constexpr bool has_judge(const Rules& rules) { return rules == Rules(); }

/// A rating by the judge is the logarithm of the odds that the move wins, times this.
inline constexpr int judge_unit = 384;

/// The judge's rating of each safe move, by column, and 0 for the rest. The rules have a judge, and
/// the next two plies do not settle the score.
std::array<int, Rules::max_columns> judge_moves(const Board& board);

/// A move that is proven to win by following up, if there is one. The next two plies do not settle
/// the score.
std::optional<int> sure_win(const Board& board);

/// If the side that has just moved wins by following up: those of its threats that it is sure to
/// get. The game is not over, and the side to move cannot win at once.
WideBitboard deciding_threats(const Board& board);

}  // namespace claimeven::detail
