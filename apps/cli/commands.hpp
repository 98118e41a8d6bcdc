// The subcommands. main.cpp names them.
#pragma once

#include <CLI/CLI.hpp>
#include <memory>
#include <stdexcept>
#include <string>

namespace claimeven::cli {

/// Arguments that are wrong in a way that the parser cannot see.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual void add_options(CLI::App& command) = 0;

  /// Returns the exit status, or throws.
  virtual int run() = 0;

  /// What to say if run() throws std::bad_alloc.
  [[nodiscard]] virtual std::string out_of_memory() const { return "out of memory"; }
};

std::unique_ptr<Command> analyze_command();
std::unique_ptr<Command> solve_command();
std::unique_ptr<Command> move_command();
std::unique_ptr<Command> play_command();
std::unique_ptr<Command> review_command();
std::unique_ptr<Command> puzzles_command();
std::unique_ptr<Command> prove_command();
std::unique_ptr<Command> verify_command();
std::unique_ptr<Command> bench_command();

/// These describe `program`, which must outlive them.
std::unique_ptr<Command> completion_command(const CLI::App& program);
std::unique_ptr<Command> manual_command(const CLI::App& program);
std::unique_ptr<Command> help_command(const CLI::App& program);

}  // namespace claimeven::cli
