// What a player knows who sees only so far ahead.
#pragma once

#include <array>

#include "claimeven/detail/solver/driver.hpp"

namespace claimeven::detail {

/// The player sees each win that takes at most this many stones.
struct Sight {
  int own;
  int opponents;
};

struct View {
  /// For each legal move, its score if the game ends within sight, and otherwise 0.
  std::array<int, Position::columns> seen{};

  /// Bounds on each legal move that follow from the sight alone, whatever else a search came
  /// across.
  Driver<Standard>::MoveRanges ranges{};

  /// False if a limit cut the sight short.
  bool complete = true;

  /// The legal moves that look best.
  [[nodiscard]] ColumnSet best_moves() const;
};

/// The game is not over.
View look_ahead(Driver<Standard>& driver, Sight sight);

/// The members of `columns` for which `value` is largest.
template <class Value>
ColumnSet best_by(ColumnSet columns, const Value& value) {
  const auto top = value(*std::ranges::max_element(columns, {}, value));
  ColumnSet best;
  for (const int column : columns) {
    if (value(column) == top) best.insert(column);
  }
  return best;
}

}  // namespace claimeven::detail
