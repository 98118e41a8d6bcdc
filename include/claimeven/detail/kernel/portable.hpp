// The search in plain C++. Its lane operations define what the vector versions must do.
#pragma once

#include "claimeven/detail/kernel/common.hpp"

namespace claimeven::detail::portable {

using Lanes = Bitboard;
inline constexpr int lane_count = 1;

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) { return *from; }
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) { *to = lanes; }

/// Moves the lowest bits of `cells` into the lanes, one each. Lanes past the last are empty.
CLAIMEVEN_INLINE Lanes take_cells(Bitboard& cells) {
  const Bitboard cell = first_of(cells);
  cells ^= cell;
  return cell;
}

/// `value` in the lanes where `test` is empty, and nothing in the others.
CLAIMEVEN_INLINE Lanes keep_if_empty(Lanes value, Lanes test) { return test == 0 ? value : 0; }

/// One bit for each empty lane.
CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) { return lanes == 0 ? 1 : 0; }

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) { return lanes; }

/// Some of the model's hidden units. Compilers turn these loops into the baseline's vector code.
inline constexpr int unit_count = model::width;
struct Units {
  std::array<std::int16_t, unit_count> at;

  CLAIMEVEN_INLINE void operator+=(const Units& other) {
    for (int i = 0; i < unit_count; ++i) at[i] = static_cast<std::int16_t>(at[i] + other.at[i]);
  }
};
using Products = int;

CLAIMEVEN_INLINE Units load_weights(const unsigned char* from) {
  Units units;
  for (int i = 0; i < unit_count; ++i) units.at[i] = static_cast<std::int8_t>(from[i]);
  return units;
}

/// The units above zero, each times its weight, in partial sums.
CLAIMEVEN_INLINE Products weigh_positive(const Units& units, const Units& weights) {
  Products total = 0;
  for (int i = 0; i < unit_count; ++i)
    total += std::max<std::int16_t>(units.at[i], 0) * weights.at[i];
  return total;
}

CLAIMEVEN_INLINE int sum_of(Products products) { return products; }

#include "claimeven/detail/kernel/kernel.inc"

}  // namespace claimeven::detail::portable
