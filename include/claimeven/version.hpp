#pragma once

#include <string_view>

#include "claimeven/export.h"

namespace claimeven {

/// The version of the library that is linked, as "MAJOR.MINOR.PATCH".
CLAIMEVEN_API std::string_view version();

}  // namespace claimeven
