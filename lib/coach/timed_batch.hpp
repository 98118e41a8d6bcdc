// A batch in which each position has a time of its own. Limits::deadline is one for all.
#pragma once

#include <chrono>
#include <span>

#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// As Solver::search_many(), with a thread for each position from the start of its time.
/// `on_result` gets the results in any order, and from several threads at once.
void search_each_within(Solver& solver, std::span<const Board> boards,
                        std::chrono::nanoseconds time_for_each, const SearchOptions& options,
                        const Solver::OnResult<Board>& on_result);

}  // namespace claimeven::detail
