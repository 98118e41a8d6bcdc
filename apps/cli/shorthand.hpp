// Command lines that name no command.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace claimeven::cli {

/// Whether the arguments are a position, such as `4453`, and so are meant for `analyze`. Throws
/// UsageError for a word that is neither a command nor a position.
bool names_no_command(const std::vector<std::string>& arguments, const CLI::App& program);

}  // namespace claimeven::cli
