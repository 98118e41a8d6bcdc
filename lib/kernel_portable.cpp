#include "claimeven/detail/kernel/portable.hpp"
#include "kernels.hpp"

namespace claimeven::detail {

Kernel portable_kernel() { return portable::search<Standard>; }

}  // namespace claimeven::detail
