// Threats and forced play, as reasons and puzzles speak of them.
#pragma once

#include <string>
#include <vector>

#include "claimeven/reasons.hpp"

namespace claimeven::detail {

/// Where a stone in the column comes to rest.
inline Cell landing(const Board& board, int column) { return {column, board.height(column)}; }

/// The empty cells that would complete a line for `player`.
WideBitboard threats(const Board& board, Player player);

/// Those of them that can be played now.
WideBitboard playable_threats(const Board& board, Player player);

/// The threats of the side that has just moved, if one stone cannot stop them: two that can be
/// played, or one with another on top. Otherwise nothing.
WideBitboard double_threat(const Board& board);

/// The threats of the side that has just moved, if none can be played yet and every move is under
/// one. Otherwise nothing.
WideBitboard zugzwang_threats(const Board& board);

/// The cells of a win that begins with `column`, where every stone but the last threatens to win at
/// once and the opponent never can. None if there is no such win. The search is bounded; within its
/// bound, which 7x6 does not reach, the win is a shortest one.
std::vector<Cell> forced_win(const Board& board, int column);

/// The reason for the first of the cells of such a win.
Reason forcing_reason(const std::vector<Cell>& cells);

/// "a1, b1 and c1"
std::string list_cells(const std::vector<Cell>& cells, const char* last_joint = " and ");

}  // namespace claimeven::detail
