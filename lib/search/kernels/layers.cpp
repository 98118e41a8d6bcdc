// The network's layers on each instruction set. The first's operations define what the others must
// do.

#include "claimeven/detail/network/network.hpp"
#include "claimeven/detail/search/kernel/common.hpp"

#ifdef __wasm_simd128__
#include <wasm_simd128.h>
#endif

namespace claimeven::detail::network {

inline constexpr auto units_of_byte = [] {
  std::array<std::array<std::uint8_t, 8>, 256> units{};
  for (unsigned i = 0; i < 256 * 8; ++i) units[i / 8][i % 8] = (i / 8 >> i % 8) % 2 * unit_one;
  return units;
}();

CLAIMEVEN_INLINE std::int32_t four_bytes(const std::uint8_t* from) {
  std::int32_t word = 0;
  std::memcpy(&word, from, sizeof word);
  return word;
}

namespace baseline {
#ifndef __wasm_simd128__

inline constexpr int sum_lanes = width;
inline constexpr int tile_vectors = 1;
using Sums = std::array<std::int32_t, sum_lanes>;

/// Adds to each sum the same four inputs, times four weights of its own. Two products fit 16 bits.
CLAIMEVEN_NOINLINE void add_products(Sums& sums, const std::uint8_t* in,
                                     const unsigned char* weights) {
  if (four_bytes(in) == 0) return;
  // In this form, compilers find the baseline's vector code. A pair of weights is one word.
  constexpr int low = std::endian::native == std::endian::little ? 0 : 1;
  const auto spread = [&](int byte) {
    const std::int16_t one = in[byte];
    const std::int16_t two = in[2 + byte];
    return std::array{one, two, one, two, one, two, one, two};
  };
  const std::array by_low = spread(low);
  const std::array by_high = spread(1 - low);
  for (std::size_t first = 0; first < sums.size(); first += 4) {
    std::array<std::int16_t, 8> pairs;
    std::memcpy(pairs.data(), weights + 4 * first, sizeof pairs);
    CLAIMEVEN_PRAGMA(GCC unroll 1)
    for (std::size_t i = 0; i < pairs.size(); ++i) {
      const auto low_weight =
          static_cast<std::int16_t>(static_cast<std::int16_t>(pairs[i] * 256) >> 8);
      pairs[i] = static_cast<std::int16_t>(low_weight * by_low[i] + (pairs[i] >> 8) * by_high[i]);
    }
    std::array<std::int32_t, 4> fours;
    std::memcpy(fours.data(), pairs.data(), sizeof fours);
    CLAIMEVEN_PRAGMA(GCC unroll 1)
    for (std::size_t i = 0; i < fours.size(); ++i) {
      sums[first + i] += (fours[i] >> 16) + ((fours[i] << 16) >> 16);
    }
  }
}

#else

inline constexpr int sum_lanes = 4;
inline constexpr int tile_vectors = 2;
using Sums = v128_t;

CLAIMEVEN_INLINE void add_products(Sums& sums, const std::uint8_t* in,
                                   const unsigned char* weights) {
  const auto even = [](v128_t bytes) { return wasm_i16x8_shr(wasm_i16x8_shl(bytes, 8), 8); };
  const v128_t four = wasm_v128_load32_splat(in);
  const v128_t by = wasm_v128_load(weights);
  sums += wasm_i32x4_dot_i16x8(even(four), even(by)) +
          wasm_i32x4_dot_i16x8(wasm_i16x8_shr(four, 8), wasm_i16x8_shr(by, 8));
}

#endif
#include "claimeven/detail/search/kernel/layers.inc"
}  // namespace baseline

Judgement portable_layers(const unsigned char* weights, const Inputs& inputs) {
  return baseline::run_layers(weights, inputs);
}

#if CLAIMEVEN_NEON_KERNELS
namespace neon {

inline constexpr int sum_lanes = 4;
inline constexpr int tile_vectors = 4;
using Sums = int32x4_t;

CLAIMEVEN_INLINE void add_products(Sums& sums, const std::uint8_t* in,
                                   const unsigned char* weights) {
  const auto four = int8x16_t(vdupq_n_s32(four_bytes(in)));
  const auto by = int8x16_t(vld1q_u8(weights));
  sums = vpadalq_s16(
      sums, vpaddq_s16(vmull_s8(vget_low_s8(four), vget_low_s8(by)), vmull_high_s8(four, by)));
}

// NOLINTNEXTLINE(readability-duplicate-include): once for each namespace.
#include "claimeven/detail/search/kernel/layers.inc"
}  // namespace neon

Judgement neon_layers(const unsigned char* weights, const Inputs& inputs) {
  return neon::run_layers(weights, inputs);
}
#endif

#if CLAIMEVEN_X86_KERNELS
CLAIMEVEN_BEGIN_TARGET("avx2")
namespace avx2 {

inline constexpr int sum_lanes = 8;
inline constexpr int tile_vectors = 2;
using Sums = std::int32_t __attribute__((vector_size(32)));

CLAIMEVEN_INLINE void add_products(Sums& sums, const std::uint8_t* in,
                                   const unsigned char* weights) {
  const __m256i pairs =
      _mm256_maddubs_epi16(_mm256_set1_epi32(four_bytes(in)),
                           _mm256_loadu_si256(reinterpret_cast<const __m256i*>(weights)));
  sums += Sums(_mm256_madd_epi16(pairs, _mm256_set1_epi16(1)));
}

// NOLINTNEXTLINE(readability-duplicate-include): once for each namespace.
#include "claimeven/detail/search/kernel/layers.inc"
}  // namespace avx2
CLAIMEVEN_END_TARGET

Judgement avx2_layers(const unsigned char* weights, const Inputs& inputs) {
  return avx2::run_layers(weights, inputs);
}
#endif

// Like the search, this keeps to 256 bits, and the single header goes without it.
#if CLAIMEVEN_X86_KERNELS && !defined(CLAIMEVEN_CORE_ALONE)
CLAIMEVEN_BEGIN_TARGET("avx2,avx512f,avx512bw,avx512dq,avx512vl,avx512vnni")
namespace vnni {

using avx2::sum_lanes, avx2::Sums;
inline constexpr int tile_vectors = 6;

CLAIMEVEN_INLINE void add_products(Sums& sums, const std::uint8_t* in,
                                   const unsigned char* weights) {
  sums = Sums(_mm256_dpbusd_epi32(__m256i(sums), _mm256_set1_epi32(four_bytes(in)),
                                  _mm256_loadu_si256(reinterpret_cast<const __m256i*>(weights))));
}

// NOLINTNEXTLINE(readability-duplicate-include): once for each namespace.
#include "claimeven/detail/search/kernel/layers.inc"
}  // namespace vnni
CLAIMEVEN_END_TARGET

Judgement vnni_layers(const unsigned char* weights, const Inputs& inputs) {
  return vnni::run_layers(weights, inputs);
}
#endif

}  // namespace claimeven::detail::network
