// The subcommands. Each returns the exit status, or throws.
#pragma once

#include <string>
#include <vector>

#include "claimeven/notation.hpp"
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

int run_solve(const CommonArguments& common, const SolveArguments& arguments);
int run_analyze(const CommonArguments& common, const AnalyzeArguments& arguments);

}  // namespace claimeven::cli
