#include "claimeven/detail/search/kernel/portable.hpp"
#include "search/kernels.hpp"

namespace claimeven::detail {

const Kernels* portable_kernels() {
  static constexpr Kernels kernels{portable::search, portable::search, portable::search,
                                   portable::search};
  return &kernels;
}

}  // namespace claimeven::detail
