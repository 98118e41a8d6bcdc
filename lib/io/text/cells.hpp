// The cells that a piece of text spells, whatever stands between them.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "io/text/marks.hpp"

namespace claimeven::detail {

/// What stands between a cell and the one before it, as bits.
enum Gap : unsigned {
  any_gap = 1,
  closing_bracket = 2,
  semicolon = 4,
  bar = 8,
  slash = 16,
};

struct WrittenCell {
  char32_t symbol;
  unsigned gaps;

  [[nodiscard]] Mark mark() const { return mark_of(symbol); }
};

using Cells = std::vector<WrittenCell>;
using CellSpan = std::span<const WrittenCell>;

constexpr bool is_bar(char32_t character) { return is_one_of(character, U"|\u2502\u2503\u2551"); }

/// What may stand between cells.
constexpr bool is_padding(char32_t character) {
  return is_one_of(character, U" ,\n;:[](){}\"'/") || is_bar(character);
}

/// A cell is one character, a number such as -1.0, or a word such as None. Where text has two
/// readings, as "0-1" does, the one with the `wanted` number of cells is taken.
Cells cells_of(TextView text, std::size_t wanted);

/// Whether this kind of gap is everywhere, nowhere, or just between or within groups of `size`.
bool is_grouped_by(CellSpan cells, Gap gap, std::size_t size);

std::size_t count_unknown(CellSpan cells);

}  // namespace claimeven::detail
