// The search on WebAssembly's SIMD, two children at a time. portable.hpp documents the operations.
#pragma once

#include "claimeven/detail/search/kernel/common.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>

namespace claimeven::detail::wasm {

#include "claimeven/detail/search/kernel/two_lanes.inc"

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) { return Lanes(wasm_v128_load(from)); }
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) { wasm_v128_store(to, v128_t(lanes)); }

CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) {
  return wasm_i64x2_bitmask(v128_t(lanes == 0));
}

CLAIMEVEN_INLINE int sum_of(v128_t ints) { return ints[0] + ints[1] + ints[2] + ints[3]; }

template <int Capacity>
class Ranker {
 public:
  CLAIMEVEN_INLINE Ranker() { ratings_.fill(wasm_i32x4_splat(std::numeric_limits<int>::min())); }

  CLAIMEVEN_INLINE int add(int rating) {
    const v128_t copies = wasm_i32x4_splat(rating);
    v128_t higher{};
    v128_t before = copies;
    for (v128_t& four : ratings_) {
      higher -= wasm_i32x4_gt(four, copies);
      before = std::exchange(four, wasm_i32x4_shuffle(before, four, 3, 4, 5, 6));
    }
    return sum_of(higher);
  }

 private:
  std::array<v128_t, (Capacity + 3) / 4> ratings_;
};

struct HiddenUnits {
  v128_t low;
  v128_t high;

  CLAIMEVEN_INLINE void operator+=(HiddenUnits other) {
    low = wasm_i8x16_add(low, other.low);
    high = wasm_i8x16_add(high, other.high);
  }
};
static_assert(sizeof(HiddenUnits) == model::width);

CLAIMEVEN_INLINE HiddenUnits load_units(const unsigned char* from) {
  return {wasm_v128_load(from), wasm_v128_load(from + 16)};
}

CLAIMEVEN_INLINE int weigh_positive(HiddenUnits half, HiddenUnits other, HiddenUnits weights) {
  const auto weigh = [](v128_t one, v128_t two, v128_t by) {
    const v128_t units = wasm_i8x16_max(wasm_i8x16_add_sat(one, two), v128_t{});
    return wasm_i32x4_dot_i16x8(wasm_i16x8_extend_low_i8x16(units),
                                wasm_i16x8_extend_low_i8x16(by)) +
           wasm_i32x4_dot_i16x8(wasm_i16x8_extend_high_i8x16(units),
                                wasm_i16x8_extend_high_i8x16(by));
  };
  return sum_of(weigh(half.low, other.low, weights.low) +
                weigh(half.high, other.high, weights.high));
}

#include "claimeven/detail/rules/lines.inc"
// The kernel comes last, as it builds on those operations.
#include "claimeven/detail/search/kernel/kernel.inc"

}  // namespace claimeven::detail::wasm
#endif
