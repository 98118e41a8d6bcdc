#include "claimeven/detail/search/kernel/portable.hpp"
#include "solver/kernels.hpp"

namespace claimeven::detail {

Kernel portable_kernel() { return portable::search<Standard>; }

}  // namespace claimeven::detail
