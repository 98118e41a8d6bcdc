#include "claimeven/detail/system/contract.hpp"

#include <cstdio>
#include <cstdlib>

namespace claimeven::detail {

void contract_broken(const char* condition, const char* file, int line) {
  std::fprintf(stderr, "%s:%d: broken contract: %s\n", file, line, condition);
  std::abort();
}

}  // namespace claimeven::detail
