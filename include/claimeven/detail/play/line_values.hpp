// How good moves look to a player who counts lines. The higher, the better.
#pragma once

#include <array>

#include "claimeven/position.hpp"

namespace claimeven::detail {

using ColumnValues = std::array<int, Rules::max_columns>;

/// Each move's worth for the lines of `player` that pass through its cell: 1 for an empty line, and
/// three times as much for each stone already in it.
inline ColumnValues line_values(const Board& board, Player player) {
  constexpr std::array<int, Rules::max_connect> worth{1, 3, 9, 27, 81, 243};
  return with_game(board, [&](auto game) {
    const auto& g = game.g;
    const auto open = g.board & ~game.stones(opponent(player));
    ColumnValues values{};
    for (const int step : all_steps(g)) {
      for (auto starts = line_starts(g, open, step); starts != 0; starts = without_first(starts)) {
        const auto line = whole_lines(g, first_of(starts), step);
        for (auto cells = line & playable_cells(g, game.stones()); cells != 0;
             cells = without_first(cells)) {
          values[column_of(g, cells)] += worth[count(line & game.stones(player))];
        }
      }
    }
    return values;
  });
}

/// The same for the lines of both players together.
inline ColumnValues line_values(const Board& board) {
  ColumnValues values = line_values(board, Player::first);
  const ColumnValues second = line_values(board, Player::second);
  for (const int column : board.legal_moves()) values[column] += second[column];
  return values;
}

}  // namespace claimeven::detail
