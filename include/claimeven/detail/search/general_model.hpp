// The layout of the learned move order for every board but 7x6. It knows no size: columns count
// from the move, and cells from each column's lowest empty one. docs/search.md describes it.
#pragma once

#include <algorithm>
#include <cstddef>

#include "claimeven/detail/search/model.hpp"

namespace claimeven::detail::general_model {

/// A line through the move reaches this many columns to each side. Each of those is a place of its
/// own, counted from the side of the nearer edge, and all the rest share one.
inline constexpr int near_columns = 3;
inline constexpr int far_place = 2 * near_columns + 1;

/// A column's pattern in a plane is its lowest empty cells, and above those a bit that tells
/// whether it has an odd number of empty cells. A far column has no planes of half-built lines.
inline constexpr int planes = 6;
inline constexpr int far_planes = 4;
inline constexpr int pattern_cells = 6;
inline constexpr int pattern_bits = pattern_cells + 1;

/// Each place has a table for each plane, and one for the column's shape.
constexpr int first_row_of(int place, int table) {
  return (place * (planes + 1) + table) << pattern_bits;
}

/// `count`, or past `most`, whichever of `most - 1` and `most` has its parity.
constexpr int keeping_parity(int count, int most) {
  return std::min(count, most - ((count ^ most) & 1));
}

/// From a column's empty cells, and how far its lowest one lies above the move.
constexpr int shape_of(int empty_cells, int rise) {
  return 16 * keeping_parity(empty_cells, 7) + std::clamp(rise, -4, 4) + 4;
}

/// Rows that stand for the values from `least` to `most`. The outer two take all beyond them.
struct Scale {
  int first_row;
  int least;
  int most;

  [[nodiscard]] constexpr int row(int value) const {
    return first_row + std::clamp(value, least, most) - least;
  }
  [[nodiscard]] constexpr int end() const { return row(most) + 1; }
};

inline constexpr Scale columns{first_row_of(far_place, planes) + (1 << pattern_bits), 6, 12};
inline constexpr Scale rows{columns.end(), 4, 9};
inline constexpr Scale connect{rows.end(), 4, 5};
inline constexpr Scale targets{connect.end(), -15, 15};
inline constexpr Scale replies{targets.end(), 0, 10};
inline constexpr Scale threats{replies.end(), 0, 7};
inline constexpr Scale moves{threats.end(), 0, 5 * 4 * 8 - 1};
inline constexpr Scale goals{moves.end(), 0, model::goals * 24 - 1};

constexpr int move_row(int columns_to_edge, int cells_beneath, int cells_above) {
  return moves.row((std::min(columns_to_edge, 4) * 4 + std::min(cells_beneath, 3)) * 8 +
                   keeping_parity(cells_above, 7));
}
constexpr int goal_row(int cells, int ply, int target) {
  return goals.row(24 * model::goal_of(target) +
                   std::clamp(stones_allowed(cells, ply, target), 0, 23));
}

/// All rows come twice, first for an even number of empty cells. That number, and not who started,
/// tells which cells zugzwang gives to the mover.
inline constexpr int first_output_row = goals.end();
inline constexpr int rows_per_parity = first_output_row + model::goals;
inline constexpr std::size_t bytes = std::size_t{2} * rows_per_parity * model::width;

/// data/general-order.bin, embedded. See model.hpp.
alignas(64) extern const unsigned char order_weights[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t order_weights_size;

}  // namespace claimeven::detail::general_model
