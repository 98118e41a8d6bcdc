// The layout of the learned move order. docs/search.md describes the model and its training.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "claimeven/detail/search/depth.hpp"
#include "claimeven/geometry.hpp"

namespace claimeven::detail::model {

/// The weights are rows of this many signed bytes.
inline constexpr int width = 32;

/// The output that stands for a factor of e in the odds that a move is the one to try first.
inline constexpr float output_unit = 2048.0F / 3;

/// A plane is a bitboard that describes a child. Each of its columns selects one row, by the
/// pattern of its bits. The first two planes have a marker bit above the top cell.
inline constexpr int planes = 8;
constexpr int plane_bits(int plane) { return plane < 2 ? Standard::rows + 1 : Standard::rows; }

constexpr int first_row_of_plane(int plane) {
  int row = 0;
  for (int earlier = 0; earlier < plane; ++earlier) row += Standard::columns << plane_bits(earlier);
  return row;
}

/// The mover needs a win, a draw, or only to last long enough.
inline constexpr int goals = 3;
constexpr int goal_of(int target) { return (target <= 0 ? 1 : 0) + (target < 0 ? 1 : 0); }

inline constexpr int most_stones = Standard::cells / 2;

// After the planes come rows for: the cell played, the number of safe replies, the goal with the
// stones allowed, the target, and the output weights of each goal.
inline constexpr int first_move_row = first_row_of_plane(planes);
inline constexpr int first_replies_row = first_move_row + 8 * Standard::columns;
inline constexpr int first_goal_row = first_replies_row + Standard::columns + 1;
inline constexpr int first_target_row = first_goal_row + goals * (most_stones + 1);
inline constexpr int first_output_row = first_target_row + 2 * most_stones + 1;

/// Each player has all the rows to itself, the first player first.
inline constexpr int rows_per_player = first_output_row + goals;
inline constexpr std::size_t bytes = std::size_t{2} * rows_per_player * width;

constexpr int goal_row(int ply, int target) {
  return first_goal_row + goal_of(target) * (most_stones + 1) +
         std::clamp(stones_allowed(Standard::cells, ply, target), 0, most_stones);
}
constexpr int target_row(int target) {
  return first_target_row + most_stones + std::clamp(target, -most_stones, most_stones);
}

/// data/move-order.bin, embedded.
alignas(64) extern const unsigned char weights[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t weights_size;

/// data/judge.bin, embedded. It has the same layout, is trained for one target only, and rates a
/// move by the logarithm of the odds that it wins.
alignas(64) extern const unsigned char judge_weights[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t judge_weights_size;
inline constexpr int judge_target = 1;

}  // namespace claimeven::detail::model
