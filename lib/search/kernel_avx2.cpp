#include "claimeven/detail/search/kernel/avx2.hpp"
#include "solver/kernels.hpp"

namespace claimeven::detail {

Kernel avx2_kernel() {
#if CLAIMEVEN_X86_KERNELS
  if (cpu_has_avx2()) return avx2::search<Standard>;
#endif
  return nullptr;
}

}  // namespace claimeven::detail
