#include "claimeven/detail/search/kernel/avx2.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

const Kernels* avx2_kernels() {
#if CLAIMEVEN_X86_KERNELS
  static constexpr Kernels kernels{avx2::search, avx2::search, avx2::search, avx2::search};
  if (cpu_has_avx2()) return &kernels;
#endif
  return nullptr;
}

}  // namespace claimeven::detail
