// The model's hidden units in one AVX2 register. portable.hpp documents the operations.

using Units = unsigned char __attribute__((vector_size(model::width)));

CLAIMEVEN_INLINE Units load_units(const unsigned char* from) {
  return Units(_mm256_load_si256(reinterpret_cast<const __m256i*>(from)));
}

CLAIMEVEN_INLINE int weigh_positive(Units half, Units other, Units weights) {
  const __m256i units = _mm256_max_epi8(_mm256_adds_epi8(__m256i(half), __m256i(other)), __m256i{});
  const __m256i pairs = _mm256_maddubs_epi16(units, __m256i(weights));
  const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
  __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(fours), _mm256_extracti128_si256(fours, 1));
  sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
  return _mm_cvtsi128_si32(sums) + _mm_extract_epi32(sums, 1);
}
