// What a player knows who sees only so far ahead.
#pragma once

#include <array>

#include "claimeven/detail/solver/best_moves.hpp"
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
  Driver<Position>::MoveRanges ranges{};

  /// False if a limit cut the sight short.
  bool complete = true;

  /// The legal moves that look best.
  [[nodiscard]] ColumnSet best_moves() const;
};

/// The game is not over.
View look_ahead(Driver<Position>& driver, Sight sight);

}  // namespace claimeven::detail
