// Many positions that share their work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// Solves `size` positions of one board, one on each of the solver's threads, for whom a large
/// table pays even though each alone is quick. `on_score` gets them in order. Gives the nodes.
std::uint64_t solve_related(Solver& solver, std::size_t size,
                            const std::function<Board(std::size_t)>& board_at,
                            const std::function<void(std::size_t, const Score&)>& on_score);

}  // namespace claimeven::detail
