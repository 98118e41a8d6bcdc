// How good moves look without any search. The higher, the better.
#pragma once

#include <array>

#include "claimeven/detail/play/evaluation.hpp"
#include "claimeven/detail/search/judge.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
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

/// As judge_moves(), for any board: by the judge where there is one, and otherwise by evaluate().
inline ColumnValues rate_moves(const Board& board) {
  if (has_judge(board.rules())) return judge_moves(board);
  const Game<AnyGeometry> game = game_of(board);
  // A move's own stone flatters it, so it is rated halfway between the two sides' turns.
  const int before = -evaluate(game);
  ColumnValues ratings{};
  int best = -infinity * evaluation_unit;
  const auto safe_moves = columns_of<BoardColumnSet>(game.g, game.safe_moves());
  for (const int column : safe_moves) {
    ratings[column] = evaluate(game.after(column));
    best = std::max(best, ratings[column]);
  }
  for (const int column : safe_moves) {
    ratings[column] = (ratings[column] - (best - before) / 2) * judge_unit / evaluation_unit;
  }
  return ratings;
}

/// The same ratings, on which 100 is a factor of e in the odds. They say nothing of moves that win
/// or lose at once.
inline ColumnValues outcome_values(const Board& board) {
  if (is_settled(range_without_search(board), false)) return {};
  ColumnValues values = rate_moves(board);
  for (int& value : values) value = 100 * value / judge_unit;
  return values;
}

}  // namespace claimeven::detail
