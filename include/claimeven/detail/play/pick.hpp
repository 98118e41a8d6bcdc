// What both ways of choosing a move give, and how they break ties.
#pragma once

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/system/mix.hpp"
#include "claimeven/play.hpp"

namespace claimeven::detail {

struct Pick {
  int column;
  Driver<Board>::MoveRanges ranges;
  std::uint64_t guessing_nodes = 0;
};

/// A seeded number for each move, the same on every machine.
inline std::uint64_t seeded_tiebreak(const Board& board, int column, std::uint64_t seed) {
  const auto [low, high] = board.key();
  return mix(mix(mix(seed) + folded(WideBitboard(low, high))) + static_cast<std::uint64_t>(column));
}

}  // namespace claimeven::detail
