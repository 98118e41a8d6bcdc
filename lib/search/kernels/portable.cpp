#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/kernel/wasm.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::detail {

// A WebAssembly module with SIMD loads only where that runs, so it needs no plainer search.
#ifdef __wasm_simd128__
namespace baseline = wasm;
#else
namespace baseline = portable;
#endif

const Kernels* portable_kernels() {
#if defined(CLAIMEVEN_CORE_ALONE) && (CLAIMEVEN_X86_KERNELS || CLAIMEVEN_NEON_KERNELS)
  // The single header must compile quickly, and few of these processors come here.
  static constexpr Kernels kernels{baseline::search, baseline::search, nullptr, baseline::search,
                                   network::portable_layers};
#else
  static constexpr Kernels kernels{baseline::search, baseline::search, baseline::search,
                                   baseline::search, network::portable_layers};
#endif
  return &kernels;
}

}  // namespace claimeven::detail
