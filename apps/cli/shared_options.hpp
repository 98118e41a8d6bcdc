// Options that several commands take.
#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "claimeven/play.hpp"
#include "claimeven/reader.hpp"
#include "claimeven/solver.hpp"
#include "parser.hpp"

namespace claimeven::cli {

inline constexpr std::uint64_t any_number = std::numeric_limits<std::uint64_t>::max();

void add_instruction_set(OptionList& options, SolverOptions& solver);

/// --column, for a command that reads a table.
void add_column(OptionList& options, std::string& column);

struct CommonOptions {
  SolverOptions solver;
  ReadOptions read;
};

/// A command that takes the common options, after its own.
class SolvingCommand : public Command {
 public:
  void add_options(OptionList& options) final;
  [[nodiscard]] std::string out_of_memory() const final;

 protected:
  [[nodiscard]] const CommonOptions& common() const { return common_; }

 private:
  virtual void add_own_options(OptionList& options) = 0;

  /// Whether its input may be a board, and so it has use for --first and --layout.
  [[nodiscard]] virtual bool reads_boards() const { return true; }

  void add_rules(OptionList& options);
  void add_board_reading(OptionList& options);
  void add_solver(OptionList& options);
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
  void add_to(OptionList& options, const std::string& scope);

  /// The limits for work that starts now.
  [[nodiscard]] Limits starting_now() const;
};

/// How the computer plays.
struct OpponentOptions {
  MoveOptions move;
  LimitOptions limits{};

  void add_to(OptionList& options, const std::string& seed_help);

  /// The options for a move that starts now.
  [[nodiscard]] MoveOptions starting_now() const;
};

}  // namespace claimeven::cli
