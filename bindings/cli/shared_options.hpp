// Options that several commands take.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "claimeven/notation.hpp"
#include "claimeven/play.hpp"
#include "claimeven/solver.hpp"
#include "parser.hpp"

namespace claimeven::cli {

void add_instruction_set(OptionList& options, SolverOptions& solver);

struct CommonOptions {
  SolverOptions solver;
  Numbering numbering = Numbering::one_based;

  void add_to(OptionList& options);
};

/// A command that takes the common options, after its own.
class SolvingCommand : public Command {
 public:
  void add_options(OptionList& options) final {
    add_own_options(options);
    common_.add_to(options);
  }

  [[nodiscard]] std::string out_of_memory() const final {
    return "out of memory with a table of " + std::to_string(common_.solver.memory_mib) +
           " MiB; lower --memory";
  }

 protected:
  [[nodiscard]] const CommonOptions& common() const { return common_; }

 private:
  virtual void add_own_options(OptionList& options) = 0;

  CommonOptions common_;
};

/// How the computer plays.
struct OpponentOptions {
  MoveOptions move;
  std::optional<std::uint32_t> deadline_ms;

  void add_to(OptionList& options, const std::string& seed_help);

  /// The options for a move that starts now.
  [[nodiscard]] MoveOptions starting_now() const;
};

}  // namespace claimeven::cli
