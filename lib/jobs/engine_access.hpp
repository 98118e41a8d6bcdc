// What a search above the kernel, whose leaves are whole searches, needs of the kernel. In each
// function, the next two plies do not settle the score of the board.
#pragma once

#include <cstdint>
#include <optional>

#include "claimeven/board.hpp"
#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/detail/search/engine.hpp"
#include "claimeven/detail/search/move_queue.hpp"

namespace claimeven::detail {

/// The columns of the safe moves, in the order in which a search tries them: one with the history
/// in `tables`, which are for the board's rules, or else with none.
MoveQueue search_order(const Board& board, int target, std::optional<int> last_column = {},
                       const ThreadTables* tables = nullptr);

/// Puts proven bounds into the shared table of an engine from make_engine(). `nodes` is the work
/// behind them.
void remember(Engine& engine, const Board& board, Range range, std::uint64_t nodes);

/// What that table knows of a position.
Range recall(Engine& engine, const Board& board);

}  // namespace claimeven::detail
