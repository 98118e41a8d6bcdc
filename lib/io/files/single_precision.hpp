// Games that went through a float32, which keeps 24 bits of a number and prints as a whole one.
#pragma once

#include <string_view>

#include "io/files/line_queue.hpp"

namespace claimeven::cli {

/// Whether the first lines have long numbers such as 44534452.0, and none that needs more bits. One
/// number of eight digits cannot show that, as a quarter of all such games fit by chance.
bool has_single_precision(LineQueue& lines);

/// For such a file: whether `line` has `moves` as a number that may have been rounded.
bool may_be_rounded(const std::string& line, std::string_view moves);

}  // namespace claimeven::cli
