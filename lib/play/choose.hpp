// The two ways of choosing a move.
#pragma once

#include "claimeven/detail/system/mix.hpp"
#include "claimeven/play.hpp"
#include "solver/request.hpp"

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

/// The public call, for a caller that changes the solver's setup.
MoveChoice choose_move(SearchSetup setup, const Board& board, const MoveOptions& given);

/// Levels 1 to 9.
Pick pick_by_sight(Driver<Board>& driver, const MoveOptions& options);

/// Level 10.
Pick pick_by_proof(Prover& prover, Driver<Board>& driver, const MoveOptions& options);

}  // namespace claimeven::detail
