#include "claimeven/detail/search/kernel/avx512.hpp"
#include "solver/kernels.hpp"

namespace claimeven::detail {

Kernel avx512_kernel() {
#if CLAIMEVEN_X86_KERNELS
  if (cpu_has_avx512()) return avx512::search<Standard>;
#endif
  return nullptr;
}

}  // namespace claimeven::detail
