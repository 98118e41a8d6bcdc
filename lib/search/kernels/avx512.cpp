#include "claimeven/detail/search/kernel/avx512.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

const Kernels* avx512_kernels() {
#if CLAIMEVEN_X86_KERNELS
  if (cpu_has_avx512()) {
    // The other families share the build for AVX2, which has the same lanes, to save build time.
    const Kernels& avx2 = *avx2_kernels();
    static const Kernels kernels{
        avx512::search, avx2.narrow, avx2.wide, avx2.any,
        __builtin_cpu_supports("avx512vnni") ? network::vnni_layers : avx2.layers};
    return &kernels;
  }
#endif
  return nullptr;
}

}  // namespace claimeven::detail
