// The two ways of choosing a move.
#pragma once

#include "claimeven/play.hpp"
#include "solver/request.hpp"
#include "system/mix.hpp"

namespace claimeven::detail {

struct Pick {
  int column;
  Driver<Position>::MoveRanges ranges;
  std::uint64_t guessing_nodes = 0;
};

/// A seeded number for each move, the same on every machine.
constexpr std::uint64_t lot_of(const Position& position, int column, std::uint64_t seed) {
  return mix(mix(mix(seed) + position.key()) + static_cast<std::uint64_t>(column));
}

/// Levels 1 to 9.
Pick pick_by_sight(Driver<Position>& driver, const MoveOptions& options);

/// Level 10.
Pick pick_by_proof(Prover& prover, Driver<Position>& driver, const MoveOptions& options);

}  // namespace claimeven::detail
