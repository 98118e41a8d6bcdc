// The search on AArch64's NEON, two children at a time. portable.hpp documents the operations.
#pragma once

#include "claimeven/detail/search/kernel/common.hpp"

#if CLAIMEVEN_NEON_KERNELS
namespace claimeven::detail::neon {

#include "claimeven/detail/search/kernel/two_lanes.inc"

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) { return Lanes(vld1q_u64(from)); }
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) { vst1q_u64(to, uint64x2_t(lanes)); }

CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) {
  return static_cast<unsigned>(vaddvq_u64(uint64x2_t(keep_if_empty(Lanes{1, 2}, lanes))));
}

template <int Capacity>
class Ranker {
 public:
  CLAIMEVEN_INLINE Ranker() { ratings_.fill(vdupq_n_s32(std::numeric_limits<int>::min())); }

  CLAIMEVEN_INLINE int add(int rating) {
    const int32x4_t copies = vdupq_n_s32(rating);
    int32x4_t higher = vdupq_n_s32(0);
    int32x4_t before = copies;
    CLAIMEVEN_PRAGMA(GCC unroll 4)
    for (int32x4_t& four : ratings_) {
      higher -= four > copies;
      before = std::exchange(four, vextq_s32(before, four, 3));
    }
    return vaddvq_s32(higher);
  }

 private:
  std::array<int32x4_t, (Capacity + 3) / 4> ratings_;
};

struct HiddenUnits {
  int8x16_t low;
  int8x16_t high;

  CLAIMEVEN_INLINE void operator+=(HiddenUnits other) {
    // Signed bytes may not wrap round.
    low = int8x16_t(uint8x16_t(low) + uint8x16_t(other.low));
    high = int8x16_t(uint8x16_t(high) + uint8x16_t(other.high));
  }
};
static_assert(sizeof(HiddenUnits) == model::width);

CLAIMEVEN_INLINE HiddenUnits load_units(const unsigned char* from) {
  return {int8x16_t(vld1q_u8(from)), int8x16_t(vld1q_u8(from + 16))};
}

CLAIMEVEN_INLINE int weigh_positive(HiddenUnits half, HiddenUnits other, HiddenUnits weights) {
  const int8x16_t low = vmaxq_s8(vqaddq_s8(half.low, other.low), vdupq_n_s8(0));
  const int8x16_t high = vmaxq_s8(vqaddq_s8(half.high, other.high), vdupq_n_s8(0));
  // Two products fit in 16 bits, as 2 * 127 * 128 does.
  const int16x8_t lows =
      vmlal_high_s8(vmull_s8(vget_low_s8(low), vget_low_s8(weights.low)), low, weights.low);
  const int16x8_t highs =
      vmlal_high_s8(vmull_s8(vget_low_s8(high), vget_low_s8(weights.high)), high, weights.high);
  return vaddvq_s32(vpadalq_s16(vpaddlq_s16(lows), highs));
}

#include "claimeven/detail/rules/lines.inc"
// The kernel comes last, as it builds on those operations.
#include "claimeven/detail/search/kernel/kernel.inc"

}  // namespace claimeven::detail::neon
#endif
