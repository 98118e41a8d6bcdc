#include <algorithm>
#include <iostream>
#include <map>
#include <new>

#include "claimeven/version.hpp"
#include "commands.hpp"
#include "io/terminal/arguments.hpp"
#include "io/terminal/flags.hpp"
#include "shorthand.hpp"

namespace claimeven::cli {
namespace {

using Commands = std::map<const CLI::App*, std::unique_ptr<Command>>;

Commands add_commands(CLI::App& program) {
  Commands commands;
  const auto add = [&](const char* name, const char* summary, std::unique_ptr<Command> command) {
    CLI::App* const parser = program.add_subcommand(name, summary);
    command->add_options(*parser);
    commands[parser] = std::move(command);
  };
  add("analyze", "Show each move's result in one position", analyze_command());
  add("solve", "Print MOVES SCORE for each line of a file", solve_command());
  add("move", "Print MOVES COLUMN proven|unproven MICROSECONDS for each line of a file",
      move_command());
  add("play", "Play against the computer or a second person", play_command());
  add("review", "Grade and explain each move of a game", review_command());
  add("puzzles", "Print MOVES COLUMN SCORE for positions with one right move", puzzles_command());
  add("prove", "Write a proof of a score, which claimeven-check confirms", prove_command());
  add("verify", "Prove and check the result in the checkpoint of a solve", verify_command());
  add("bench", "Solve a fixed list of positions, and count the nodes", bench_command());
  add("completion", "Print the script by which a shell completes this command",
      completion_command(program));
  add("manual", "Print the man page", manual_command(program));
  add("help", "List the commands, or one command's options", help_command(program));
  return commands;
}

int run(Command& command) {
  try {
    return command.run();
  } catch (const std::bad_alloc&) {
    throw std::runtime_error(command.out_of_memory());
  }
}

int parse_and_run(std::vector<std::string> arguments) {
  CLI::App program("A perfect-play Connect Four solver.", "claimeven");
  program.set_version_flag("--version", "claimeven " + std::string(version()));
  program.require_subcommand(0, 1);
  const Commands commands = add_commands(program);
  // A command that was added later would inherit it.
  program.footer("A position alone is analyzed. Try: claimeven 4453, or claimeven help solve");

  if (names_no_command(arguments, program)) arguments.insert(arguments.begin(), "analyze");
  std::ranges::reverse(arguments);  // CLI11 takes them from the back.
  try {
    program.parse(arguments);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : io::usage_error;
  }
  if (const auto chosen = program.get_subcommands(); !chosen.empty()) {
    return run(*commands.at(chosen.front()));
  }
  std::cerr << program.help();
  return io::usage_error;
}

int fail(const std::string& message, int status) {
  std::cerr << "claimeven: " << message << '\n';
  return status;
}

}  // namespace
}  // namespace claimeven::cli

int main(int argc, char** argv) {
  using namespace claimeven;
  try {
    return cli::parse_and_run({argv + 1, argv + argc});
  } catch (const cli::UsageError& error) {
    return cli::fail(error.what(), io::usage_error);
  } catch (const Error& error) {
    return cli::fail(error.message(io::as_flag), 1);
  } catch (const std::exception& error) {
    return cli::fail(error.what(), 1);
  }
}
