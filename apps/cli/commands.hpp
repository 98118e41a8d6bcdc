// The subcommands.
#pragma once

#include <memory>
#include <vector>

#include "parser.hpp"

namespace claimeven::cli {

std::unique_ptr<Command> analyze_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> move_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> review_command();
std::unique_ptr<Command> puzzles_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> bench_command();
std::unique_ptr<Command> completion_command();
std::unique_ptr<Command> manual_command();

/// In the order of the help.
std::vector<NamedCommand> all_commands();

}  // namespace claimeven::cli
