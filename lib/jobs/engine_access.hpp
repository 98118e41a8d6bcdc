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

/// The fastest build that runs here.
network::Network own_network();

/// The columns of the safe moves, in the order in which a search tries them at the top of a large
/// tree: one with the table and the history of `prover`, or else with none.
MoveQueue search_order(const Board& board, int target, std::optional<int> last_column = {},
                       const Prover* prover = nullptr);

/// Puts proven bounds into the shared table of an engine from make_engine(). `nodes` is the work
/// behind them.
void remember(Engine& engine, const Board& board, Range range, std::uint64_t nodes);

/// What that table knows of a position.
Range recall(Engine& engine, const Board& board);

}  // namespace claimeven::detail
