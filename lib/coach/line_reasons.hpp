// What a line of perfect play leads to.
#pragma once

#include <span>
#include <vector>

#include "claimeven/reasons.hpp"

namespace claimeven::detail {

/// The reasons that are true of the first move of `line`, which is perfect play to the end of the
/// game. A move that wins always gets one.
std::vector<Reason> explain_line(const Board& board, std::span<const int> line);

}  // namespace claimeven::detail
