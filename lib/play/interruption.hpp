// Limits, for work that the prover does not supervise.
#pragma once

#include <chrono>

#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// Whether the deadline has passed or the work is cancelled.
inline bool is_interrupted(const Limits& limits) {
  return (limits.cancel != nullptr && limits.cancel->load(std::memory_order_relaxed)) ||
         (limits.deadline && std::chrono::steady_clock::now() >= *limits.deadline);
}

}  // namespace claimeven::detail
