// claimeven solve's work for each line. Unlike the commands, it is compiled for speed.
#pragma once

#include <chrono>
#include <string>

#include "claimeven/solver.hpp"
#include "io/files/position_reader.hpp"

namespace claimeven::cli {

struct SolveOptions {
  bool weak = false;
  bool all = false;
  bool stats = false;
  bool cold = false;
};

class ScoreFormatter {
 public:
  explicit ScoreFormatter(const SolveOptions& options) : options_(options) {}

  std::string line(const std::string& moves, const BoardSearchResult& result);

 private:
  [[nodiscard]] int score(Bounds bounds) const;

  SolveOptions options_;
  std::chrono::nanoseconds unreported_{};
};

/// Prints a line for each position, in the order of the input.
void solve_lines(PositionReader& reader, Solver& solver, const SolveOptions& options);

}  // namespace claimeven::cli
