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

inline constexpr int unit_count = 16;
using Units = std::int16_t __attribute__((vector_size(32)));
using Products = int __attribute__((vector_size(32)));

CLAIMEVEN_INLINE Units load_weights(const unsigned char* from) {
  return Units(_mm256_cvtepi8_epi16(_mm_load_si128(reinterpret_cast<const __m128i*>(from))));
}

CLAIMEVEN_INLINE Products weigh_positive(Units units, Units weights) {
  return Products(_mm256_madd_epi16(_mm256_max_epi16(__m256i(units), __m256i{}), __m256i(weights)));
}

CLAIMEVEN_INLINE int sum_of(Products products) {
  __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(__m256i(products)),
                               _mm256_extracti128_si256(__m256i(products), 1));
  sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
  return _mm_cvtsi128_si32(sums) + _mm_extract_epi32(sums, 1);
}

#include "claimeven/detail/kernel/kernel.inc"

}  // namespace claimeven::detail::avx2

CLAIMEVEN_END_TARGET
#endif
