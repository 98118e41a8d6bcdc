// A line's comment, words and fields.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "io/files/piece.hpp"

namespace claimeven::cli {

/// In plain characters, without a comment. Empty if only blanks, separators and quotes are left.
std::string tidy_line(std::string_view line);

/// Whether a line that begins with a digit needs no tidying.
bool is_tidy(std::string_view line);

/// Words, and not a slip in a position. They begin with a letter, have a letter that names no
/// column, and hold no link, no long game and no missing value.
bool is_prose(std::string_view line, const ReadOptions& options);

/// A blank stands for any run of blanks and tabs.
inline constexpr std::string_view separators = "\t;|, ";

/// In plain characters, without their quotes and the blanks around them. None if a quote is open.
std::optional<Fields> split_fields(std::string_view line, char separator);

/// Whether a field could be a score, two bounds such as -3..5, or the -1000 of a full column.
bool is_score(std::string_view field, const Rules& rules);

/// For a message.
std::string quoted_name(std::string_view name);

}  // namespace claimeven::cli
