// What is left of a line without its comment, and whether that is only words.
#pragma once

#include <string>
#include <string_view>

#include "claimeven/rules.hpp"

namespace claimeven::cli {

/// `line` in plain characters, without a comment. Empty if it holds nothing but blanks, separators
/// and quotes. A line that was cut off stays as it is, so that it is refused. A comment that tells
/// whose turn it is stays too, after "# ", as it may be a diagram's caption.
std::string tidy_line(std::string_view line);

/// Whether a line's first field is NaN, #N/A or the like.
bool starts_with_missing_value(std::string_view line);

/// Words, and not a slip in a list of moves: it does not begin with a digit, and it has a run of
/// three letters, and a letter that names no column. It has no run of digits that is too long for a
/// date.
bool looks_like_heading(std::string_view text, const Rules& rules);

}  // namespace claimeven::cli
