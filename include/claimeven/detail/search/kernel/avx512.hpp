// The search on AVX-512. It has the four lanes of AVX2, and gains from twice the registers and from
// logic on three operands. Eight lanes are slower on Zen 4.
#pragma once

#include "claimeven/detail/search/kernel/common.hpp"

#if CLAIMEVEN_X86_KERNELS
CLAIMEVEN_BEGIN_TARGET("avx2,bmi,bmi2,popcnt,avx512f,avx512bw,avx512dq,avx512vl")

namespace claimeven::detail::avx512 {

#include "claimeven/detail/search/kernel/x86.inc"
// The kernel comes last, as it builds on those operations.
#include "claimeven/detail/search/kernel/kernel.inc"

}  // namespace claimeven::detail::avx512

CLAIMEVEN_END_TARGET
#endif
