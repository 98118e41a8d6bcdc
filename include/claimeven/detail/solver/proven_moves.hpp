// Which moves are best, when only bounds of their scores are known.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "claimeven/detail/solver/best_moves.hpp"

namespace claimeven::detail {

/// The moves that `pick`, such as top_scoring_moves, takes however the bounds turn out: that is,
/// even if the move is as bad as it may be, and each other as good.
template <class Pick>
BoardColumnSet proven_moves(std::span<const std::optional<Bounds>> moves, const Pick& pick) {
  std::vector<std::optional<Score>> scores;
  for (const std::optional<Bounds>& move : moves) {
    scores.push_back(move ? std::optional(move->upper) : std::nullopt);
  }
  BoardColumnSet proven;
  for (int column = 0; column < std::ssize(moves); ++column) {
    const std::optional<Bounds>& move = moves[column];
    if (!move) continue;
    scores[column] = move->lower;
    if (pick(scores).contains(column)) proven.insert(column);
    scores[column] = move->upper;
  }
  return proven;
}

}  // namespace claimeven::detail
