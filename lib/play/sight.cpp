#include "play/sight.hpp"

namespace claimeven::detail {
namespace {

/// The scores that lie beyond sight.
Range unseen(int ply, Sight sight) {
  const auto slowest_win = [](int last_ply) {
    return std::max(1, win_at(Standard::cells, last_ply));
  };
  return {sight.opponents == 0 ? -infinity : 1 - slowest_win(ply + 2 * sight.opponents - 1),
          slowest_win(ply + 2 * sight.own - 2) - 1};
}

}  // namespace

ColumnSet View::best_moves() const {
  ColumnSet legal;
  for (int column = 0; column < Position::columns; ++column) {
    if (ranges[column]) legal.insert(column);
  }
  return best_by(legal, [&](int column) { return seen[column]; });
}

View look_ahead(Driver<Position>& driver, Sight sight) {
  const Position& position = driver.position();
  View view;
  Range beyond;
  // One stone at a time, so that a score is exact as soon as it comes into sight.
  bool sees_a_win = false;
  for (int stones = 1; stones <= sight.own && view.complete && !sees_a_win; ++stones) {
    beyond = unseen(position.ply(), {stones, std::min(stones, sight.opponents)});
    for (const int column : position.legal_moves()) {
      view.complete = view.complete && driver.decide_move(column, beyond.upper + 1) &&
                      driver.decide_move(column, beyond.lower);
      sees_a_win |= driver.move_range(column).lower > beyond.upper;
    }
  }

  for (const int column : position.legal_moves()) {
    const Range range = driver.move_range(column);
    if (range.lower > beyond.upper) view.seen[column] = range.lower;
    if (range.upper < beyond.lower) view.seen[column] = range.upper;
    const Range blurred{std::min(range.lower, beyond.lower), std::max(range.upper, beyond.upper)};
    view.ranges[column] =
        view.seen[column] != 0 ? range : blurred & -range_without_search(position.after(column));
  }
  return view;
}

}  // namespace claimeven::detail
