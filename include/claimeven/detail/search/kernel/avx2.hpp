// The search on AVX2, four children at a time.
#pragma once

#include "claimeven/detail/search/kernel/common.hpp"

#if CLAIMEVEN_X86_KERNELS
CLAIMEVEN_BEGIN_TARGET("avx2,bmi,bmi2,popcnt")

namespace claimeven::detail::avx2 {

#include "claimeven/detail/search/kernel/x86.inc"
// The kernel comes last, as it builds on those operations.
#include "claimeven/detail/search/kernel/kernel.inc"

}  // namespace claimeven::detail::avx2

CLAIMEVEN_END_TARGET
#endif
