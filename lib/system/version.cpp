#include "claimeven/version.hpp"

namespace claimeven {

std::string_view version() { return CLAIMEVEN_VERSION; }

}  // namespace claimeven
