// Command lines that name no command.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "parser.hpp"

namespace claimeven::cli {

/// `4453` becomes `analyze 4453`, and `help solve` becomes `solve --help`. Throws UsageError for a
/// word that is neither a command nor a position.
std::vector<std::string> spelled_out(std::vector<std::string> arguments,
                                     std::span<const NamedCommand> commands);

}  // namespace claimeven::cli
