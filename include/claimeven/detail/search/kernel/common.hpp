// All that the kernel uses from outside. It is included before a target region opens, so that no
// shared inline function is ever compiled for a wider instruction set.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <type_traits>
#include <utility>

#include "claimeven/detail/search/depth.hpp"
#include "claimeven/detail/search/general_model.hpp"
#include "claimeven/detail/search/model.hpp"
#include "claimeven/detail/search/move_queue.hpp"
#include "claimeven/detail/search/node.hpp"
#include "claimeven/detail/search/odds.hpp"
#include "claimeven/detail/search/table.hpp"
#include "claimeven/detail/search/tuning.hpp"
#include "claimeven/detail/search/worker.hpp"

#if defined(__x86_64__) && defined(__GNUC__)
#define CLAIMEVEN_X86_KERNELS 1
#include <immintrin.h>
#else
#define CLAIMEVEN_X86_KERNELS 0
#endif

#if defined(__aarch64__) && defined(__ARM_NEON) && defined(__GNUC__)
#define CLAIMEVEN_NEON_KERNELS 1
#include <arm_neon.h>
#else
#define CLAIMEVEN_NEON_KERNELS 0
#endif

namespace claimeven::detail {

template <class G>
using WordOf = typename G::Word;

#if CLAIMEVEN_X86_KERNELS
inline bool cpu_has_avx2() {
  __builtin_cpu_init();
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
         __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
}

inline bool cpu_has_avx512() {
  return cpu_has_avx2() && __builtin_cpu_supports("avx512f") &&
         __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq") &&
         __builtin_cpu_supports("avx512vl");
}
#endif

}  // namespace claimeven::detail

#define CLAIMEVEN_PRAGMA(text) _Pragma(#text)
#if defined(__clang__)
#define CLAIMEVEN_BEGIN_TARGET(features) \
  CLAIMEVEN_PRAGMA(clang attribute push(__attribute__((target(features))), apply_to = function))
#define CLAIMEVEN_END_TARGET CLAIMEVEN_PRAGMA(clang attribute pop)
#else
#define CLAIMEVEN_BEGIN_TARGET(features) \
  CLAIMEVEN_PRAGMA(GCC push_options) CLAIMEVEN_PRAGMA(GCC target(features))
#define CLAIMEVEN_END_TARGET CLAIMEVEN_PRAGMA(GCC pop_options)
#endif

/// Loops over `size` children of the geometry `G`, at least one, a vector at a time. The bound on
/// the columns makes compilers unroll the loop, which pays only where it is short.
// NOLINTBEGIN(bugprone-macro-parentheses): `first` is declared here.
#define CLAIMEVEN_FOR_EACH_GROUP(first, size)                                        \
  for (int first = 0; (lane_count == 1 || !G::is_fixed || first < G::max_columns) && \
                      (first == 0 || first < (size));                                \
       first += lane_count)
// NOLINTEND(bugprone-macro-parentheses)
