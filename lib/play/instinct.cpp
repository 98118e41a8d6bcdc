#include "play/instinct.hpp"

#include "claimeven/detail/search/insight.hpp"
#include "claimeven/detail/solver/driver.hpp"

namespace claimeven::detail {

ColumnValues line_values(const Position& position, Player player) {
  constexpr std::array<int, 4> worth{1, 3, 9, 27};
  const Bitboard open = Standard::board & ~position.stones(opponent(player));
  ColumnValues values{};
  for (const int column : position.legal_moves()) {
    const Bitboard cell = Standard::cell_mask(column, position.height(column));
    for (const int step : all_steps(standard_geometry)) {
      for (Bitboard starts = line_starts(standard_geometry, open, step); starts != 0;
           starts &= starts - 1) {
        const Bitboard line = whole_lines(standard_geometry, first_of(starts), step);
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
  const auto ratings = judge_moves(Board(position));
  for (const int column : position.legal_moves())
    values[column] = 100 * ratings[column] / judge_unit;
  return values;
}

}  // namespace claimeven::detail
