// claimeven-check within the tests' own process, so that it also runs under emulation.
#pragma once

#include <string>

namespace claimeven::testing {

/// The checker's last line, `MOVES LOWER UPPER`; or "refused: " and its complaint.
std::string check_proof(const std::string& bytes);

}  // namespace claimeven::testing
