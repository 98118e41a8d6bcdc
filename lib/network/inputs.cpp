// What the network sees of a position. It knows no size, and no colours but the side to move.

#include <algorithm>

#include "claimeven/detail/network/network.hpp"

namespace claimeven::detail::network {
namespace {

constexpr std::size_t planes_per_side = 13;
static_assert(2 * planes_per_side + 2 == planes);

/// The cells of the lines in one direction that the opponent has not spoilt.
struct OpenLines {
  WideBitboard all;
  WideBitboard lacking_two;  ///< Those that need just two more stones.
  WideBitboard lacking_three;
};

OpenLines open_lines(const AnyGeometry& g, WideBitboard stones, WideBitboard empty, int step) {
  // For each number from 1 to 4, the starts of the lines with at least so many empty cells.
  std::array<WideBitboard, 4> lacking{empty};
  WideBitboard shifted = empty;
  for (int length = 1; length < g.connect; ++length) {
    shifted = shifted >> step;
    lacking[3] |= lacking[2] & shifted;
    lacking[2] |= lacking[1] & shifted;
    lacking[1] |= lacking[0] & shifted;
    lacking[0] |= shifted;
  }
  const WideBitboard open = line_starts(g, stones | empty, step);
  return {whole_lines(g, open, step), whole_lines(g, open & lacking[1] & ~lacking[2], step),
          whole_lines(g, open & lacking[2] & ~lacking[3], step)};
}

std::array<WideBitboard, planes_per_side> planes_of(const AnyGeometry& g, WideBitboard stones,
                                                    WideBitboard empty) {
  const OpenLines level = open_lines(g, stones, empty, g.stride);
  const OpenLines falling = open_lines(g, stones, empty, g.stride - 1);
  const OpenLines rising = open_lines(g, stones, empty, g.stride + 1);
  const OpenLines upright = open_lines(g, stones, empty, vertical);
  return {stones & (level.all | falling.all | rising.all | upright.all),
          threats_of(g, stones, empty),
          empty & level.lacking_two,
          empty & falling.lacking_two,
          empty & rising.lacking_two,
          empty & upright.lacking_two,
          empty & level.lacking_three,
          empty & falling.lacking_three,
          empty & rising.lacking_three,
          empty & level.all,
          empty & (falling.all | rising.all),
          empty & cells_in_lines(g, stones | (empty & g.even_cells)),
          empty & cells_in_lines(g, stones | (empty & ~g.even_cells))};
}

/// Rows past the eighth fall on the seventh and the eighth, by their parity.
std::uint8_t in_eight_rows(unsigned cells) {
  unsigned high = cells >> 8;
  high |= high >> 4;
  high |= high >> 2;
  return static_cast<std::uint8_t>(cells | high << 6);
}

}  // namespace

Inputs inputs_of(const AnyGeometry& g, const BoardStones& stones) {
  const WideBitboard taken = stones.mover | stones.other;
  const WideBitboard empty = g.board & ~taken;
  const auto own = planes_of(g, stones.mover, empty);
  const auto other = planes_of(g, stones.other, empty);
  const WideBitboard safe = safe_moves(g, taken, other[1]);

  // Full rows are left out, in pairs counted from the top. So the lowest empty cell is in the first
  // or second bit, and a bit's parity tells whom zugzwang gives the cell, on any height.
  int full_rows = 0;
  while ((empty & moved_up(g.bottom_row, full_rows)) == 0) ++full_rows;
  const int rows = g.rows - full_rows;
  const int lift = rows % 2;

  Inputs inputs;
  inputs.columns = g.columns;
  const unsigned whole_board = count(empty) % 2 | (g.connect < 4 ? 2 : 0) |
                               (g.connect > 4 ? 4 : 0) | (g.connect > 5 ? 8 : 0) |
                               (rows > 8 ? 16 : 0);
  for (int column = 0; column < g.columns; ++column) {
    const int first_bit = g.stride * column + full_rows;
    const auto bits_of = [&](WideBitboard cells) {
      return static_cast<unsigned>(moved_down(cells, first_bit).low) & ((1U << rows) - 1);
    };
    const auto byte_of = [&](WideBitboard cells) {
      const unsigned bits = bits_of(cells) << lift;
      return rows > 8 ? in_eight_rows(bits) : static_cast<std::uint8_t>(bits);
    };
    std::array<std::uint8_t, planes>& seen = inputs.of_column[column];
    for (std::size_t plane = 0; plane < planes_per_side; ++plane) {
      seen[plane] = byte_of(own[plane]);
      seen[planes_per_side + plane] = byte_of(other[plane]);
    }
    seen[planes - 2] = byte_of(empty);
    const bool odd = count(bits_of(empty)) % 2 != 0;
    seen[planes - 1] = static_cast<std::uint8_t>(whole_board | (odd ? 32 : 0) |
                                                 (bits_of(safe) != 0 ? 64 : 0) | 128);
  }
  return inputs;
}

}  // namespace claimeven::detail::network
