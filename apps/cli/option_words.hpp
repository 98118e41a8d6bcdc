// The words that the parser takes, for the help, the completions and the man page.
#pragma once

#include <CLI/CLI.hpp>
#include <string>
#include <vector>

namespace claimeven::cli {

/// Lets the option take only these words. CLI11's own check could not list them again.
CLI::Option& limit_to(CLI::Option& option, const std::vector<std::string>& choices);

/// What limit_to() was given, if it was called.
const std::vector<std::string>& choices_of(const CLI::Option& option);

/// "-w" and "--weak". None for an argument by position.
std::vector<std::string> names_of(const CLI::Option& option);

/// What stands for the value, such as "FILE". Empty for a flag.
std::string label_of(const CLI::Option& option);

std::vector<std::string> command_names(const CLI::App& program);

}  // namespace claimeven::cli
