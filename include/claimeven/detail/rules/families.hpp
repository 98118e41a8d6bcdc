// How a board's cells map to bits. The rules and the search are written once over these types, as
// `const G& g`; where the members are constants, the compiler folds them in.
//
// A column takes `stride` bits, from the bottom up. That is at least one more than it has rows, so
// that no line or carry runs into the next column. 9x5, with a stride of 6:
//
//     guard |  5 11 17 23 29 35 41 47 53
//     row 4 |  4 10 16 22 28 34 40 46 52
//       ... |
//         0 |  0  6 12 18 24 30 36 42 48
//
// The last column's guard may lie past the word, as on 13x4.
#pragma once

#include <array>
#include <type_traits>

#include "claimeven/detail/rules/bitboard.hpp"
#include "claimeven/export.h"
#include "claimeven/rules.hpp"

namespace claimeven::detail {

/// A size that is known to the compiler, with four in a line.
template <class Size>
struct FixedGeometry : Size {
  using Word = Bitboard;
  static constexpr bool is_fixed = true;
  static constexpr bool lines_of_four = true;
  static constexpr int max_columns = 8;
  static constexpr int max_cells = Size::cells;
  static_assert(Size::columns <= max_columns, "a column is a byte of the word");

  static constexpr Rules rules{Size::columns, Size::rows};
  static constexpr int connect = 4;
  static constexpr int stride = 8;
  static constexpr Word guards = Size::bottom_row << Size::rows;
  static constexpr Word top_row = guards >> 1;

  /// The cells whose next bit is in the word, in the mirror image too.
  static constexpr Word raisable = Size::board;

  /// The upper cells when each column is paired from the top.
  static constexpr Word even_cells = Size::board & (Size::bottom_row * (0xaa >> (Size::rows % 2)));

  /// What is left of each column after a shift down by 1, 2 and 4.
  static constexpr std::array<Word, 3> kept_by_shift{
      Size::bottom_row * 0x7f, Size::bottom_row * 0x3f, Size::bottom_row * 0x0f};

  static constexpr int column_of_bit(int bit) { return bit / stride; }
};

/// Up to 8x7 a column is a byte, as in BasicPosition. Board::key() depends on this.
constexpr int stride_of(const Rules& rules) {
  return rules.columns() <= 8 && rules.rows() <= 7 ? 8 : rules.rows() + 1;
}

/// The lowest `rows` cells of each column, from none up to the stride less one.
template <class G>
CLAIMEVEN_INLINE constexpr typename G::Word low_rows(const G& g, int rows) {
  return moved_up(g.bottom_row, rows) - g.bottom_row;
}

/// A size that is chosen at run time.
template <class WordType, bool LinesOfFour>
struct RunTimeGeometry {
  using Word = WordType;
  static constexpr bool is_fixed = false;
  static constexpr bool lines_of_four = LinesOfFour;
  static constexpr int max_columns = Rules::max_columns;
  static constexpr int max_cells = Rules::max_cells;

  static constexpr bool has_all_guards(const Rules& given, int column_bits) {
    return given.columns() * column_bits <= 8 * int{sizeof(Word)};
  }
  static constexpr bool fits(const Rules& given, int column_bits) {
    return given.rows() < column_bits &&
           given.columns() * column_bits - 1 <= 8 * int{sizeof(Word)} &&
           (!lines_of_four || given.connect() == 4);
  }

  CLAIMEVEN_INLINE explicit RunTimeGeometry(const Rules& given)
      : RunTimeGeometry(given, stride_of(given)) {}

  CLAIMEVEN_INLINE RunTimeGeometry(const Rules& given, int column_bits)
      : rules(given),
        columns(given.columns()),
        rows(given.rows()),
        cells(given.cells()),
        connect(given.connect()),
        stride(column_bits),
        reciprocal_(65536 / stride + 1) {
    CLAIMEVEN_ASSERT(fits(given, column_bits));
    for (int column = 0; column < columns; ++column) bottom_row = (bottom_row << stride) | 1;
    guards = bottom_row << rows;
    top_row = bottom_row << (rows - 1);
    raisable = board = guards - bottom_row;
    if (!has_all_guards(given, column_bits)) {
      raisable &= ~(cell_mask(0, rows - 1) | cell_mask(columns - 1, rows - 1));
    }
    for (int row = rows - 1; row >= 0; row -= 2) even_cells |= moved_up(bottom_row, row);
    for (std::size_t i = 0; i < kept_by_shift.size(); ++i) {
      if ((1 << i) < stride) kept_by_shift[i] = low_rows(*this, stride - (1 << i));
    }
  }

  [[nodiscard]] CLAIMEVEN_INLINE Word cell_mask(int column, int row) const {
    return moved_up(Word{1}, stride * column + row);
  }
  [[nodiscard]] CLAIMEVEN_INLINE Word column_mask(int column) const {
    return moved_up(Word{(Bitboard{1} << rows) - 1}, stride * column);
  }
  [[nodiscard]] CLAIMEVEN_INLINE int column_of_bit(int bit) const {
    return (bit * reciprocal_) >> 16;
  }

  Rules rules;
  int columns;
  int rows;
  int cells;
  int connect;
  int stride;
  Word bottom_row{};
  Word guards{};
  Word top_row{};
  Word board{};
  Word raisable{};  ///< As in FixedGeometry.
  Word even_cells{};
  std::array<Word, 4> kept_by_shift{};  ///< As in FixedGeometry, and by 8.

 private:
  int reciprocal_;  ///< Of the stride, as a division takes ten times as long.
};

// The four families, the fastest first. A board belongs to the first that it fits.
using StandardGeometry = FixedGeometry<Standard>;
using NarrowGeometry = RunTimeGeometry<Bitboard, true>;
using WideGeometry = RunTimeGeometry<WideBitboard, true>;
using AnyGeometry = RunTimeGeometry<WideBitboard, false>;

inline constexpr StandardGeometry standard_geometry;

template <class G>
inline constexpr bool is_standard = std::is_same_v<G, StandardGeometry>;

/// The geometry of any rules, made once. It lasts as long as the program.
CLAIMEVEN_API const AnyGeometry& geometry_of(const Rules& rules);

/// Calls `body(g)`, for code that is quick on the standard board and right on all.
template <class Body>
CLAIMEVEN_INLINE auto with_geometry(const Rules& rules, const Body& body) {
  return rules == Rules() ? body(standard_geometry) : body(geometry_of(rules));
}

/// The place of the first of `cells`.
template <class G>
CLAIMEVEN_INLINE constexpr int column_of(const G& g, typename G::Word cells) {
  return g.column_of_bit(bit_of(cells));
}
template <class G>
CLAIMEVEN_INLINE constexpr int row_of(const G& g, typename G::Word cells) {
  return bit_of(cells) - g.stride * column_of(g, cells);
}

/// Left and right exchanged, guards included.
template <class G>
CLAIMEVEN_INLINE constexpr typename G::Word mirror(const G& g, typename G::Word cells) {
  if constexpr (G::is_fixed) {
    // Compilers turn this into a byte swap and a shift.
    cells = (cells & 0x00ff00ff00ff00ff) << 8 | ((cells >> 8) & 0x00ff00ff00ff00ff);
    cells = (cells & 0x0000ffff0000ffff) << 16 | ((cells >> 16) & 0x0000ffff0000ffff);
    return (cells << 32 | cells >> 32) >> (8 * (8 - g.columns));
  } else {
    const typename G::Word first_column = (Bitboard{1} << g.stride) - 1;
    typename G::Word image = 0;
    for (int column = 0; column < g.columns; ++column, cells = cells >> g.stride) {
      image = (image << g.stride) | (cells & first_column);
    }
    return image;
  }
}

/// The distance in bits between neighbouring cells of a line.
inline constexpr int vertical = 1;

/// The same for horizontal, falling and rising lines.
template <class G>
CLAIMEVEN_INLINE constexpr std::array<int, 3> crossing_steps(const G& g) {
  return {g.stride, g.stride - 1, g.stride + 1};
}
template <class G>
CLAIMEVEN_INLINE constexpr std::array<int, 4> all_steps(const G& g) {
  return {g.stride, g.stride - 1, g.stride + 1, vertical};
}

// In a namespace that argument lookup skips, so that the search's own copies meet no rival.
namespace scalar {
#include "claimeven/detail/rules/lines.inc"
}  // namespace scalar
using namespace scalar;

}  // namespace claimeven::detail
