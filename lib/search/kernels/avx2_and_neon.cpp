// No processor has both, so they share a file.

#include "claimeven/detail/search/kernel/avx2.hpp"
#include "claimeven/detail/search/kernel/neon.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

const Kernels* avx2_kernels() {
#if CLAIMEVEN_X86_KERNELS
  static constexpr Kernels kernels{avx2::search, avx2::search, avx2::search, avx2::search,
                                   network::avx2_layers};
  if (cpu_has_avx2()) return &kernels;
#endif
  return nullptr;
}

const Kernels* neon_kernels() {
#if CLAIMEVEN_NEON_KERNELS
  static constexpr Kernels kernels{neon::search, neon::search, neon::search, neon::search,
                                   network::neon_layers};
  return &kernels;
#else
  return nullptr;
#endif
}

}  // namespace claimeven::detail
