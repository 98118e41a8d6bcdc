// Games from text.
#pragma once

#include <vector>

#include "notation/move_text.hpp"

namespace claimeven::detail {

/// The columns of the moves. Throws Error where a stone does not land in the row that is written.
std::vector<int> columns_played(const WrittenGame& game, const Rules& rules);

/// For a list whose numbering nothing shows.
[[noreturn]] void refuse_list();

/// For a number of Precision::single.
[[noreturn]] void refuse_single(Remedy remedy = {"if not, write it without the point"});

}  // namespace claimeven::detail
