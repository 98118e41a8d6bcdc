// The shape of a board, and how its cells map to the bits of a word.
#pragma once

#include <cstdint>

namespace claimeven {

/// A set of cells. Each column is one byte, so every geometry shares one layout:
///
///     row 5 |  5 13 21 29 37 45 53
///         4 |  4 12 20 28 36 44 52
///         3 |  3 11 19 27 35 43 51
///         2 |  2 10 18 26 34 42 50
///         1 |  1  9 17 25 33 41 49
///         0 |  0  8 16 24 32 40 48
///           +---------------------
///     column   0  1  2  3  4  5  6
///
/// The top bit of a byte is never a cell, so no line or carry runs into the next column.
using Bitboard = std::uint64_t;

/// A board of `Columns` by `Rows` cells.
template <int Columns, int Rows>
struct Geometry {
  static_assert(4 <= Columns && Columns <= 8, "a board has 4 to 8 columns");
  static_assert(4 <= Rows && Rows <= 7, "a board has 4 to 7 rows");

  static constexpr int columns = Columns;
  static constexpr int rows = Rows;
  static constexpr int cells = Columns * Rows;

  static constexpr Bitboard bottom_row = Bitboard{0x0101010101010101} >> (8 * (8 - Columns));
  static constexpr Bitboard board = bottom_row * ((1U << Rows) - 1);

  static constexpr Bitboard cell_mask(int column, int row) {
    return Bitboard{1} << (8 * column + row);
  }
  static constexpr Bitboard column_mask(int column) {
    return board & (Bitboard{0xff} << (8 * column));
  }
};

/// The usual board.
using Standard = Geometry<7, 6>;

}  // namespace claimeven
