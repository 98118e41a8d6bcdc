// The search on AVX2, four children at a time. portable.hpp documents the lane operations.
#pragma once

#include "claimeven/detail/kernel/common.hpp"

#if CLAIMEVEN_X86_KERNELS
CLAIMEVEN_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

namespace claimeven::detail::avx2 {

using Lanes = Bitboard __attribute__((vector_size(32)));
inline constexpr int lane_count = 4;

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) {
  return Lanes(_mm256_load_si256(reinterpret_cast<const __m256i*>(from)));
}
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) {
  _mm256_store_si256(reinterpret_cast<__m256i*>(to), __m256i(lanes));
}

CLAIMEVEN_INLINE Lanes take_cells(Bitboard& cells) {
  const Bitboard second = cells & (cells - 1);
  const Bitboard third = second & (second - 1);
  const Bitboard fourth = third & (third - 1);
  const Lanes rests = {cells, second, third, fourth};
  cells = fourth & (fourth - 1);
  return rests & -rests;
}

CLAIMEVEN_INLINE Lanes keep_if_empty(Lanes value, Lanes test) { return value & Lanes(test == 0); }

CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) {
  return static_cast<unsigned>(_mm256_movemask_pd(__m256d(lanes == 0)));
}

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) {
  const __m128i halves =
      _mm256_castsi256_si128(__m256i(lanes)) | _mm256_extracti128_si256(__m256i(lanes), 1);
  return static_cast<Bitboard>(halves[0] | halves[1]);
}

#include "claimeven/detail/kernel/ranks_x86.inc"
#include "claimeven/detail/kernel/units_x86.inc"
// The kernel comes last, as it builds on all of the above.
#include "claimeven/detail/kernel/kernel.inc"

}  // namespace claimeven::detail::avx2

CLAIMEVEN_END_TARGET
#endif
