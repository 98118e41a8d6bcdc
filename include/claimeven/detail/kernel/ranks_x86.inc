// Eight ratings in one AVX2 register. portable.hpp documents the operation.

class Ranks {
 public:
  CLAIMEVEN_INLINE Ranks() : ratings_(_mm256_set1_epi32(std::numeric_limits<int>::min())) {}

  CLAIMEVEN_INLINE int add(int rating) {
    const __m256i copies = _mm256_set1_epi32(rating);
    const int higher = _mm256_movemask_ps(__m256(_mm256_cmpgt_epi32(ratings_, copies)));
    const __m256i one_up = _mm256_setr_epi32(0, 0, 1, 2, 3, 4, 5, 6);
    ratings_ = _mm256_blend_epi32(_mm256_permutevar8x32_epi32(ratings_, one_up), copies, 1);
    return count(static_cast<Bitboard>(higher));
  }

 private:
  __m256i ratings_;
};
