// Many positions that share their work.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>

#include "claimeven/solver.hpp"
#include "openings.hpp"

namespace claimeven::book_gen {

/// Solves one position on each thread, all over one table. `on_score` gets each index with its
/// score, roughly in order and never two at once. The progress bar starts at `done_before`.
/// Gives the nodes.
std::uint64_t solve_each(std::span<const Key> keys, std::size_t done_before, const Rules& rules,
                         SolverOptions options,
                         const std::function<void(std::size_t, Score)>& on_score);

}  // namespace claimeven::book_gen
