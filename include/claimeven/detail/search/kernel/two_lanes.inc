// The operations on two lanes that need no intrinsic. portable.hpp documents them.

using Lanes = Bitboard __attribute__((vector_size(16)));
inline constexpr int lane_count = 2;

CLAIMEVEN_INLINE Lanes take_cells(Bitboard& cells) {
  const Bitboard second = cells & (cells - 1);
  const Lanes rests = {cells, second};
  cells = second & (second - 1);
  return rests & -rests;
}

CLAIMEVEN_INLINE Lanes keep_if_empty(Lanes value, Lanes test) { return value & Lanes(test == 0); }

using Half = Lanes;
#include "claimeven/detail/rules/two_words.inc"
using WideLanes = TwoWords;

CLAIMEVEN_INLINE WideLanes take_cells(WideBitboard& cells) {
  const WideBitboard second = without_first(cells);
  const Lanes low = {cells.low, second.low};
  const Lanes high = {cells.high, second.high};
  cells = without_first(second);
  return {low & -low, keep_if_empty(high & -high, low)};
}

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) { return lanes[0] | lanes[1]; }
