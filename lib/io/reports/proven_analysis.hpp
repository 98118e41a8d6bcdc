// As much of an analysis as is proven within limits.
#pragma once

#include <optional>
#include <vector>

#include "claimeven/solver.hpp"

namespace claimeven::reports {

struct ProvenAnalysis {
  Bounds score;
  std::vector<std::optional<Bounds>> moves;  ///< None for a column that cannot be played.

  // A move is in these only if it belongs there however the bounds turn out.
  BoardColumnSet best_moves{};
  BoardColumnSet result_keeping_moves{};

  std::vector<int> best_line{};
  bool complete = false;  ///< Every score is exact, and the line is there.
};

/// What follows from the bounds of a position and of its moves. It has no line.
ProvenAnalysis analysis_of(Bounds score, const std::vector<std::optional<Bounds>>& moves);

/// The limits are for the scores and the line together.
ProvenAnalysis analyze(Solver& solver, const Board& board, Limits limits);

}  // namespace claimeven::reports
