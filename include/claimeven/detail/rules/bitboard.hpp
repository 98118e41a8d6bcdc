// Sets of cells, in one word or two.
#pragma once

#include <bit>
#include <type_traits>

#include "claimeven/detail/system/compiler.hpp"
#include "claimeven/detail/system/contract.hpp"
#include "claimeven/geometry.hpp"

namespace claimeven::detail {

/// `value` if `test` is empty, and otherwise nothing.
constexpr Bitboard keep_if_empty(Bitboard value, Bitboard test) { return test == 0 ? value : 0; }

constexpr int count(Bitboard cells) { return std::popcount(cells); }
constexpr Bitboard first_of(Bitboard cells) { return cells & (0 - cells); }
constexpr Bitboard without_first(Bitboard cells) { return cells & (cells - 1); }

/// The number of the first bit, or the width if there is none.
constexpr int bit_of(Bitboard cells) { return std::countr_zero(cells); }

/// Shifts by anything below the width.
constexpr Bitboard moved_up(Bitboard cells, int bits) { return cells << bits; }
constexpr Bitboard moved_down(Bitboard cells, int bits) { return cells >> bits; }

using Half = Bitboard;
#include "claimeven/detail/rules/two_words.inc"
using WideBitboard = TwoWords;

CLAIMEVEN_INLINE bool operator==(WideBitboard a, WideBitboard b) {
  return ((a.low ^ b.low) | (a.high ^ b.high)) == 0;
}
CLAIMEVEN_INLINE bool operator<(WideBitboard a, WideBitboard b) {
  return a.high != b.high ? a.high < b.high : a.low < b.low;
}

CLAIMEVEN_INLINE int count(WideBitboard cells) { return count(cells.low) + count(cells.high); }
CLAIMEVEN_INLINE WideBitboard first_of(WideBitboard cells) {
  return {first_of(cells.low), keep_if_empty(first_of(cells.high), cells.low)};
}
CLAIMEVEN_INLINE WideBitboard without_first(WideBitboard cells) {
  return {without_first(cells.low), cells.high & (cells.high - (cells.low == 0 ? 1 : 0))};
}
CLAIMEVEN_INLINE int bit_of(WideBitboard cells) {
  return cells.low != 0 ? bit_of(cells.low) : 64 + bit_of(cells.high);
}
CLAIMEVEN_INLINE WideBitboard moved_up(WideBitboard cells, int bits) {
  if (bits >= 64) return {0, cells.low << (bits - 64)};
  return bits == 0 ? cells : cells << bits;
}
CLAIMEVEN_INLINE WideBitboard moved_down(WideBitboard cells, int bits) {
  if (bits >= 64) return {cells.high >> (bits - 64), 0};
  return bits == 0 ? cells : cells >> bits;
}

/// The cells in a `Word`, which is wide enough for them.
template <class Word>
CLAIMEVEN_INLINE Word as_word(WideBitboard cells) {
  if constexpr (sizeof(Word) == sizeof(Bitboard)) {
    CLAIMEVEN_ASSERT(cells.high == 0);
    return cells.low;
  } else {
    return cells;
  }
}

/// One word that depends on every bit, for hashing.
constexpr Bitboard folded(Bitboard cells) { return cells; }
CLAIMEVEN_INLINE Bitboard folded(WideBitboard cells) {
  return cells.low + std::rotl(cells.high * 0xd1342543de82ef95, 29);
}

/// A position of any board, without its rules.
struct BoardStones {
  WideBitboard mover;  ///< Of the side to move.
  WideBitboard other;

  bool operator==(const BoardStones&) const = default;
};

}  // namespace claimeven::detail
