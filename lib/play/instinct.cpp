#include "play/instinct.hpp"

#include "claimeven/detail/solver/driver.hpp"
#include "play/judge.hpp"

namespace claimeven::detail {

ColumnValues line_values(const Position& position, Player player) {
  constexpr std::array<int, 4> worth{1, 3, 9, 27};
  const Bitboard open = Standard::board & ~position.stones(opponent(player));
  ColumnValues values{};
  for (const int column : position.legal_moves()) {
    const Bitboard cell = Standard::cell_mask(column, position.height(column));
    for (const int step : {vertical, horizontal, falling, rising}) {
      for (Bitboard starts = line_starts(open, step); starts != 0; starts &= starts - 1) {
        const Bitboard line = whole_lines(first_of(starts), step);
        if ((line & cell) != 0) values[column] += worth[count(line & position.stones(player))];
      }
    }
  }
  return values;
}

ColumnValues line_values(const Position& position) {
  ColumnValues values = line_values(position, Player::first);
  const ColumnValues second = line_values(position, Player::second);
  for (const int column : position.legal_moves()) values[column] += second[column];
  return values;
}

ColumnValues learned_values(const Position& position) {
  ColumnValues values{};
  if (is_settled(range_without_search(position), false)) return values;
  const Node node = node_of(position);
  const JudgedChildren judged(node);
  for (int child = 0; child < judged.children.size(); ++child) {
    values[column_of(judged.children.move(child))] =
        100 * judged.ratings[child] / JudgedChildren::unit;
  }
  return values;
}

}  // namespace claimeven::detail
