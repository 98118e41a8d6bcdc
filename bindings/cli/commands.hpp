// The subcommands. Each returns the exit status, or throws.
#pragma once

#include <string>
#include <vector>

#include "claimeven/notation.hpp"
#include "claimeven/play.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::cli {

struct CommonArguments {
  SolverOptions solver;
  Numbering numbering = Numbering::one_based;
};

struct SolveArguments {
  std::string file = "-";
  bool weak = false;
  bool all = false;
  bool stats = false;
  bool cold = false;
};

struct AnalyzeArguments {
  std::vector<std::string> words;
  bool json = false;
};

struct OpponentArguments {
  MoveOptions options;
  std::optional<std::uint32_t> deadline_ms;

  /// The options for a move that starts now.
  [[nodiscard]] MoveOptions starting_now() const {
    MoveOptions timed = options;
    if (deadline_ms) {
      timed.limits.deadline =
          std::chrono::steady_clock::now() + std::chrono::milliseconds(*deadline_ms);
    }
    return timed;
  }
};

struct MoveArguments {
  std::string file = "-";
  OpponentArguments opponent;
  bool cold = false;
};

struct PlayArguments {
  std::vector<std::string> words;
  OpponentArguments opponent;
  bool second = false;
  bool two_players = false;
};

int run_move(const CommonArguments& common, const MoveArguments& arguments);
int run_play(const CommonArguments& common, const PlayArguments& arguments);
int run_review(const CommonArguments& common, const AnalyzeArguments& arguments);
int run_solve(const CommonArguments& common, const SolveArguments& arguments);
int run_analyze(const CommonArguments& common, const AnalyzeArguments& arguments);

}  // namespace claimeven::cli
