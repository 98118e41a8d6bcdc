// The search on AVX-512, all children at once. portable.hpp documents the lane operations.
#pragma once

#include "claimeven/detail/kernel/common.hpp"

#if CLAIMEVEN_X86_KERNELS
CLAIMEVEN_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")

namespace claimeven::detail::avx512 {

using Lanes = Bitboard __attribute__((vector_size(64)));
inline constexpr int lane_count = 8;

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) { return Lanes(_mm512_load_si512(from)); }
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) {
  _mm512_store_si512(to, __m512i(lanes));
}

/// Relies on there being at most one cell in each column.
CLAIMEVEN_INLINE Lanes take_cells(Bitboard& cells) {
  const Lanes shifts = {0, 8, 16, 24, 32, 40, 48, 56};
  const auto by_column = __m512i(((Lanes{} | 0xff) << shifts) & cells);
  cells = 0;
  return Lanes(
      _mm512_maskz_compress_epi64(_mm512_test_epi64_mask(by_column, by_column), by_column));
}

CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) {
  return _mm512_testn_epi64_mask(__m512i(lanes), __m512i(lanes));
}

CLAIMEVEN_INLINE Lanes keep_if_empty(Lanes value, Lanes test) {
  return Lanes(_mm512_maskz_mov_epi64(static_cast<__mmask8>(empty_lanes(test)), __m512i(value)));
}

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) {
  return static_cast<Bitboard>(_mm512_reduce_or_epi64(__m512i(lanes)));
}

#include "claimeven/detail/kernel/ranks_x86.inc"
#include "claimeven/detail/kernel/units_x86.inc"
// The kernel comes last, as it builds on all of the above.
#include "claimeven/detail/kernel/kernel.inc"

}  // namespace claimeven::detail::avx512

CLAIMEVEN_END_TARGET
#endif
