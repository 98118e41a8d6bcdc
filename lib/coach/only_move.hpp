// Whether a position is a puzzle.
#pragma once

#include <optional>

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/puzzles.hpp"

namespace claimeven::detail {

/// The kind of puzzle that is looked for, and the N of "wins in N" that it may have.
struct PuzzleShape {
  PuzzleKind kind;
  int fewest_moves;
  int most_moves;
};

/// The puzzle, but for its `moves`. None if the position is no such puzzle, or a limit is met.
/// Nothing in it depends on what the solver remembers.
std::optional<Puzzle> as_puzzle(Prover& prover, const Board& board, const PuzzleShape& shape);

}  // namespace claimeven::detail
