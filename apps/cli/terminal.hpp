// Standard output and standard error.
#pragma once

#include <cstdio>
#include <string_view>

namespace claimeven::cli {

bool is_terminal(std::FILE* stream);

/// True on a terminal, unless TERM is dumb. In a Windows console it turns escape codes on.
bool can_move_cursor(std::FILE* stream);

/// The same, unless NO_COLOR is set.
bool wants_colour(std::FILE* stream);

/// Writes to standard output at once, so that the text outlives a Ctrl-C and reaches a pipe's
/// reader. Throws std::system_error.
void print(std::string_view text);

}  // namespace claimeven::cli
