// An array's numbers from the way it was printed.
#pragma once

#include <cstdint>
#include <vector>

#include "claimeven/layout.hpp"
#include "notation/characters.hpp"

namespace claimeven::detail {

/// For the layouts that do not look like the board. Throws ParseError.
std::vector<std::int8_t> read_numbers(TextView text, Layout layout, const Rules& rules);

}  // namespace claimeven::detail
