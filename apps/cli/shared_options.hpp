// Options that several commands take.
#pragma once

#include <algorithm>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "claimeven/play.hpp"
#include "claimeven/reader.hpp"
#include "claimeven/solver.hpp"
#include "commands.hpp"
#include "io/files/piece.hpp"
#include "io/terminal/arguments.hpp"
#include "option_words.hpp"

namespace claimeven::cli {

using io::whole_number;

inline constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

/// An option that takes one of `values`, each under the name that to_string() gives it.
template <class Values, class Target>
void add_choice(CLI::App& command, const std::string& name, const Values& values, Target& target,
                const std::string& help) {
  std::vector<std::string> names;
  names.reserve(values.size());
  for (const auto value : values) names.emplace_back(to_string(value));
  const auto set = [values, names, &target](const std::string& choice) {
    target = values[std::ranges::find(names, choice) - names.begin()];
  };
  limit_to(*command.add_option_function<std::string>(name, set, help), names);
}

void add_instruction_set(CLI::App& command, SolverOptions& solver);

/// For a command that reads a file of positions. FileOptions::read is left to the common options.
void add_file_options(CLI::App& command, FileOptions& file);

struct CommonOptions {
  SolverOptions solver;
  ReadOptions read;
};

/// A command that takes the common options, after its own.
class SolvingCommand : public Command {
 public:
  void add_options(CLI::App& command) final;
  [[nodiscard]] std::string out_of_memory() const final;

 protected:
  [[nodiscard]] const CommonOptions& common() const { return common_; }

 private:
  virtual void add_own_options(CLI::App& command) = 0;

  /// Whether its input may be a board, and so it has use for --first and --layout.
  [[nodiscard]] virtual bool reads_boards() const { return true; }

  void add_rules(CLI::App& command);
  void add_board_reading(CLI::App& command);
  void add_solver(CLI::App& command);
  void mention_unused_book() const;

  CommonOptions common_;
  std::string board_size_ = "7x6";
  int connect_ = Rules().connect();
  bool has_own_book_ = false;
};

struct LimitOptions {
  std::optional<std::uint32_t> deadline_ms;
  std::optional<std::uint64_t> nodes;

  /// `scope` ends the help: "for a move".
  void add_to(CLI::App& command, const std::string& scope);

  /// The limits for work that starts now.
  [[nodiscard]] Limits starting_now() const;
};

/// How the computer plays.
struct OpponentOptions {
  MoveOptions move;
  LimitOptions limits{};

  void add_to(CLI::App& command, const std::string& seed_help);

  /// The options for a move that starts now.
  [[nodiscard]] MoveOptions starting_now() const;
};

}  // namespace claimeven::cli
