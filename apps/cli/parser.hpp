// The command line's arguments. CLI11 parses them, but takes long to compile, so only parser.cpp
// includes it.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <memory>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "claimeven/solver.hpp"
#include "outline.hpp"

namespace CLI {
class App;
}

namespace claimeven::cli {

/// Arguments that are wrong in a way that the parser cannot see.
class UsageError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// Where a command lists what it takes. A name is "--json", "-w,--weak" or, by position, "FILE".
/// Each variable and callback must outlive the parsing.
class OptionList {
 public:
  explicit OptionList(CLI::App& command) : command_(command) {}

  void add_argument(const std::string& name, std::string& value, const std::string& help);
  void add_words(const std::string& name, std::vector<std::string>& words, const std::string& help);

  void add_flag(const std::string& name, bool& value, const std::string& help);
  void add_flag(const std::string& name, const std::function<void()>& set, const std::string& help);

  /// `label` stands for the value in the help.
  void add_text(const std::string& name, const std::string& label,
                const std::function<void(const std::string&)>& set, const std::string& help);

  void add_named_choice(const std::string& name, const std::vector<std::string>& choices,
                        const std::function<void(const std::string&)>& set,
                        const std::string& help);

  /// One of `values`, each under the name that to_string() gives it.
  template <class Values, class Target>
  void add_choice(const std::string& name, const Values& values, Target& target,
                  const std::string& help) {
    std::vector<std::string> names;
    names.reserve(values.size());
    for (const auto value : values) names.emplace_back(to_string(value));
    const auto set = [values, names, &target](const std::string& choice) {
      target = values[std::ranges::find(names, choice) - names.begin()];
    };
    add_named_choice(name, names, set, help);
  }

  void add_number(const std::string& name, const std::string& label, std::uint64_t least,
                  std::uint64_t most, const std::function<void(std::uint64_t)>& set,
                  const std::string& help);

  /// --threads and --memory.
  void add_resources(SolverOptions& solver);

  /// A sentence at the end of the help.
  void add_note(const std::string& note);

  void require(const std::string& name);
  void forbid_together(const std::string& one, const std::string& other);

  /// Runs once all the arguments are in. An Error from it counts as a bad argument.
  void check_at_end(const std::function<void()>& check);

 private:
  CLI::App& command_;
};

class Command {
 public:
  Command() = default;
  Command(const Command&) = delete;
  Command& operator=(const Command&) = delete;
  virtual ~Command() = default;

  virtual void add_options(OptionList& options) = 0;

  /// Returns the exit status, or throws.
  virtual int run() = 0;

  /// What to say if run() throws std::bad_alloc.
  [[nodiscard]] virtual std::string out_of_memory() const { return "out of memory"; }
};

struct NamedCommand {
  std::string name;
  std::string summary;
  std::unique_ptr<Command> command;
};

/// Runs the command that the arguments name, or prints the help. Returns the exit status, or throws
/// what the command throws, unless that is a UsageError.
int parse_and_run(std::span<const NamedCommand> commands, std::vector<std::string> arguments);

/// What parse_and_run() would take.
Outline outline_of(std::span<const NamedCommand> commands);

}  // namespace claimeven::cli
