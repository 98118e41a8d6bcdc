// The vector operations for AVX2 and AVX-512, on 256 bits. portable.hpp documents them.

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

using Half = Lanes;
#include "claimeven/detail/rules/two_words.inc"
using WideLanes = TwoWords;

CLAIMEVEN_INLINE WideLanes take_cells(WideBitboard& cells) {
  const WideBitboard second = without_first(cells);
  const WideBitboard third = without_first(second);
  const WideBitboard fourth = without_first(third);
  const Lanes low = {cells.low, second.low, third.low, fourth.low};
  const Lanes high = {cells.high, second.high, third.high, fourth.high};
  cells = without_first(fourth);
  return {low & -low, keep_if_empty(high & -high, low)};
}

CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) {
  return static_cast<unsigned>(_mm256_movemask_pd(__m256d(lanes == 0)));
}

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) {
  const __m128i halves =
      _mm256_castsi256_si128(__m256i(lanes)) | _mm256_extracti128_si256(__m256i(lanes), 1);
  return static_cast<Bitboard>(halves[0] | halves[1]);
}

template <int Capacity>
class Ranker {
 public:
  CLAIMEVEN_INLINE Ranker()
      : latest_(_mm256_set1_epi32(std::numeric_limits<int>::min())), earlier_(latest_) {}

  CLAIMEVEN_INLINE int add(int rating) {
    const __m256i copies = _mm256_set1_epi32(rating);
    const __m256i one_up = _mm256_setr_epi32(7, 0, 1, 2, 3, 4, 5, 6);
    const __m256i turned = _mm256_permutevar8x32_epi32(latest_, one_up);
    int higher = _mm256_movemask_ps(__m256(_mm256_cmpgt_epi32(latest_, copies)));
    if constexpr (Capacity > 8) {
      higher |= _mm256_movemask_ps(__m256(_mm256_cmpgt_epi32(earlier_, copies))) << 8;
      earlier_ = _mm256_blend_epi32(_mm256_permutevar8x32_epi32(earlier_, one_up), turned, 1);
    }
    latest_ = _mm256_blend_epi32(turned, copies, 1);
    return count(static_cast<Bitboard>(higher));
  }

 private:
  static_assert(Capacity <= 16, "each vector holds eight ratings");
  __m256i latest_;
  __m256i earlier_;
};

using HiddenUnits = unsigned char __attribute__((vector_size(model::width)));

CLAIMEVEN_INLINE HiddenUnits load_units(const unsigned char* from) {
  return HiddenUnits(_mm256_load_si256(reinterpret_cast<const __m256i*>(from)));
}

CLAIMEVEN_INLINE int weigh_positive(HiddenUnits half, HiddenUnits other, HiddenUnits weights) {
  const __m256i units = _mm256_max_epi8(_mm256_adds_epi8(__m256i(half), __m256i(other)), __m256i{});
  const __m256i pairs = _mm256_maddubs_epi16(units, __m256i(weights));
  const __m256i fours = _mm256_madd_epi16(pairs, _mm256_set1_epi16(1));
  __m128i sums = _mm_add_epi32(_mm256_castsi256_si128(fours), _mm256_extracti128_si256(fours, 1));
  sums = _mm_add_epi32(sums, _mm_unpackhi_epi64(sums, sums));
  return _mm_cvtsi128_si32(sums) + _mm_extract_epi32(sums, 1);
}

#include "claimeven/detail/rules/lines.inc"
