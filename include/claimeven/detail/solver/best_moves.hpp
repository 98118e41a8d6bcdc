// The two meanings of "best".
#pragma once

#include <algorithm>
#include <optional>
#include <span>

#include "claimeven/score.hpp"

namespace claimeven::detail {

/// The members of `columns` for which `value` is largest.
template <class Columns, class Value>
Columns best_by(Columns columns, const Value& value) {
  if (columns.empty()) return columns;
  const auto top = value(*std::ranges::max_element(columns, {}, value));
  Columns best;
  for (const int column : columns) {
    if (value(column) == top) best.insert(column);
  }
  return best;
}

template <class Columns>
Columns scored_moves(std::span<const std::optional<Score>> scores) {
  Columns columns;
  for (int column = 0; column < std::ssize(scores); ++column) {
    if (scores[column]) columns.insert(column);
  }
  return columns;
}

/// The moves with the top score. `scores` has none for a column that cannot be played.
template <class Columns = BoardColumnSet>
Columns top_scoring_moves(std::span<const std::optional<Score>> scores) {
  return best_by(scored_moves<Columns>(scores), [&](int column) { return *scores[column]; });
}

/// The moves with the best outcome.
template <class Columns = BoardColumnSet>
Columns result_keeping_moves(std::span<const std::optional<Score>> scores) {
  return best_by(scored_moves<Columns>(scores),
                 [&](int column) { return scores[column]->outcome(); });
}

}  // namespace claimeven::detail
