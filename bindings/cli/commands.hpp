// The subcommands, each in a file of its own.
#pragma once

#include <memory>

#include "parser.hpp"

namespace claimeven::cli {

std::unique_ptr<Command> analyze_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> move_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> review_command();
std::unique_ptr<Command> bench_command();

}  // namespace claimeven::cli
