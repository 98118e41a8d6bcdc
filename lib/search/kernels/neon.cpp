#include "claimeven/detail/search/kernel/neon.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

const Kernels* neon_kernels() {
#if CLAIMEVEN_NEON_KERNELS
  static constexpr Kernels kernels{neon::search, neon::search, neon::search, neon::search};
  return &kernels;
#else
  return nullptr;
#endif
}

}  // namespace claimeven::detail
