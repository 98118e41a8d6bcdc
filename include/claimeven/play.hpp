// A computer opponent. docs/playing.md describes the levels.
#pragma once

#include <chrono>
#include <cstdint>

#include "claimeven/export.h"
#include "claimeven/solver.hpp"

namespace claimeven {

/// What the top level does when it cannot win.
enum class Resistance {
  traps,    ///< Of the moves that keep the result, the one that invites the most errors.
  longest,  ///< A move with the top score.
};

struct MoveOptions {
  static constexpr int min_level = 1;
  static constexpr int max_level = 10;

  /// The node limit on boards other than 7x6, where `limits` has neither a deadline nor nodes.
  static constexpr std::uint64_t default_nodes = 1'000'000;

  /// From 1, for a child, to 10, which is perfect.
  int level = max_level;

  /// Picks among equal moves. Unless a limit is met, the move depends only on the position and
  /// these options: not on the machine, the solver's options, or what the solver remembers.
  std::uint64_t seed = 0;

  Resistance resistance = Resistance::traps;

  /// A move comes back even if a limit is met at once.
  Limits limits{};

  /// For level 10: the seed picks among moves that keep the result, and not only the best of them.
  bool vary = false;
};

struct MoveChoice {
  int column = 0;

  /// Whether it is proven that no other move has a better outcome.
  bool proven = false;

  Bounds score;       ///< What is known of the position's score.
  Bounds move_score;  ///< What is known of the chosen move's.
  std::uint64_t nodes = 0;
  std::chrono::nanoseconds elapsed{};
};

/// A legal move. Throws IllegalMoveError if the game is over, and Error for a bad option.
CLAIMEVEN_API MoveChoice choose_move(Solver& solver, const Board& board,
                                     const MoveOptions& options = {});
inline MoveChoice choose_move(Solver& solver, const Position& position,
                              const MoveOptions& options = {}) {
  return choose_move(solver, Board(position), options);
}

}  // namespace claimeven
