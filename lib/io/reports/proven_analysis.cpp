#include "io/reports/proven_analysis.hpp"

#include <algorithm>

namespace claimeven::reports {

ProvenAnalysis analysis_of(const BoardSearchResult& found) {
  const Bounds score = found.score;
  const std::vector<std::optional<Bounds>>& moves = found.moves;
  ProvenAnalysis analysis{.score = score,
                          .moves = moves,
                          .estimates = found.estimates,
                          .suggested_move = found.suggested_move};
  for (int column = 0; const std::optional<Bounds>& move : moves) {
    if (move) {
      // The move at its worst meets each other at its best, which the position's score caps.
      Score rival = move->lower;
      for (const std::optional<Bounds>& other : moves) {
        if (other && &other != &move) rival = std::max(rival, std::min(other->upper, score.upper));
      }
      if (move->lower == rival) analysis.best_moves.insert(column);
      if (move->lower.outcome() == rival.outcome()) analysis.result_keeping_moves.insert(column);
    }
    ++column;
  }
  return analysis;
}

ProvenAnalysis analyze(Solver& solver, const Board& board, Limits limits, bool estimate) {
  const BoardSearchResult found =
      solver.search(board, {.every_move = true, .limits = limits, .estimate = estimate});
  ProvenAnalysis analysis = analysis_of(found);
  analysis.complete = found.complete;
  if (!found.complete || board.is_over()) return analysis;

  if (limits.nodes) *limits.nodes -= std::min(*limits.nodes, found.nodes);
  limits.on_progress = nullptr;  // It would tell of another position.
  const int best = *analysis.best_moves.begin();
  const std::optional<std::vector<int>> rest = solver.best_line(board.after(best), limits);
  analysis.complete = rest.has_value();
  if (rest) {
    analysis.best_line = *rest;
    analysis.best_line.insert(analysis.best_line.begin(), best);
  }
  return analysis;
}

}  // namespace claimeven::reports
