// As much of an analysis as is proven within limits, and guesses at the rest.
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

  // As in SearchResult. There may be fewer estimates than columns.
  std::vector<std::optional<double>> estimates{};
  std::optional<int> suggested_move{};

  [[nodiscard]] std::optional<double> estimate(int column) const {
    return column < std::ssize(estimates) ? estimates[column] : std::nullopt;
  }
};

/// What follows from a search of every move. It has no line.
ProvenAnalysis analysis_of(const BoardSearchResult& found);

/// The limits are for the scores and the line together.
ProvenAnalysis analyze(Solver& solver, const Board& board, Limits limits, bool estimate = true);

}  // namespace claimeven::reports
