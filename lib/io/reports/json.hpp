// Each report as one line of JSON, for all front ends. What is not proven is null.
//
// `from` is the number of the first column, of the bottom row and of a review's first move.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "claimeven/error.hpp"
#include "claimeven/notation.hpp"
#include "claimeven/play.hpp"
#include "claimeven/puzzles.hpp"
#include "claimeven/review.hpp"
#include "coach/lesson.hpp"
#include "io/reports/proven_analysis.hpp"

namespace claimeven::reports {

/// A position, and how it was given.
struct Subject {
  Board board;
  std::string_view moves{};  ///< As they are to be printed.
  std::string_view first{};  ///< As Reading::first.
};

std::string to_json(const Subject& subject, Numbering from);
std::string to_json(const Subject& subject, const BoardSearchResult& result, Numbering from);
std::string to_json(const Subject& subject, const ProvenAnalysis& analysis, Numbering from);
std::string to_json(const Subject& subject, const MoveChoice& choice, Numbering from);

std::string to_json(const BoardReview& review, Numbering from);
std::string to_json(const detail::Lesson& lesson, Numbering from);
std::string to_json(const std::vector<Reason>& reasons, Numbering from);
std::string to_json(const std::vector<int>& columns, Numbering from);
std::string to_json(const Rules& rules);
std::string to_json(const Error& error);

/// `moves` are the puzzle's, as they are to be printed.
std::string to_json(const Puzzle& puzzle, std::string_view moves, Numbering from);

/// A list of the same, each with its moves both as text that counts from 1 and as a list.
std::string to_json(const std::vector<Puzzle>& puzzles, Numbering from);

}  // namespace claimeven::reports
