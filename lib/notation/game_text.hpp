// Games from text.
#pragma once

#include <string_view>
#include <vector>

#include "claimeven/notation.hpp"

namespace claimeven::detail {

/// The columns of the moves, each of which can be played. Throws Error.
std::vector<int> read_game(std::string_view text, const Rules& rules, Numbering numbering);

}  // namespace claimeven::detail
