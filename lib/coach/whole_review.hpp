// A review for callers that have no use for part of one.
#pragma once

#include "claimeven/review.hpp"

namespace claimeven::detail {

/// None if a limit stopped the work. That takes fewer nodes than sharing the limits out among the
/// moves does.
std::optional<BoardReview> whole_review(Solver& solver, const Rules& rules,
                                        std::span<const int> moves, const Limits& limits);

}  // namespace claimeven::detail
