// Results as text or JSON. Columns and rows count from 1.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "claimeven/puzzles.hpp"
#include "claimeven/review.hpp"
#include "claimeven/solver.hpp"
#include "io/files/entry.hpp"

namespace claimeven::cli {

/// As much of an analysis as was proven within the limits.
struct ProvenAnalysis {
  Bounds score;
  std::vector<std::optional<Bounds>> moves;
  BoardColumnSet best_moves{};
  BoardColumnSet result_keeping_moves{};
  std::vector<int> best_line{};
  bool complete = false;
};

std::string text_report(const Entry& entry, const ProvenAnalysis& analysis, bool colour);
std::string json_report(const Entry& entry, const ProvenAnalysis& analysis);

std::string text_report(const BoardReview& review, bool colour);
std::string json_report(const BoardReview& review);

/// `moves` are the puzzle's, as they are printed.
std::string json_report(const std::string& moves, const Puzzle& puzzle);

}  // namespace claimeven::cli
