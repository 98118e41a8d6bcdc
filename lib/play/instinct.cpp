#include "play/instinct.hpp"

#include "claimeven/detail/search/insight.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
#include "play/evaluation.hpp"

namespace claimeven::detail {

ColumnValues line_values(const Board& board, Player player) {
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

ColumnValues line_values(const Board& board) {
  ColumnValues values = line_values(board, Player::first);
  const ColumnValues second = line_values(board, Player::second);
  for (const int column : board.legal_moves()) values[column] += second[column];
  return values;
}

ColumnValues rate_moves(const Board& board) {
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

ColumnValues outcome_values(const Board& board) {
  if (is_settled(range_without_search(board), false)) return {};
  ColumnValues values = rate_moves(board);
  for (int& value : values) value = 100 * value / judge_unit;
  return values;
}

}  // namespace claimeven::detail
