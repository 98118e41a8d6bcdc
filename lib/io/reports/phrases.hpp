// Scores and reasons in words.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "claimeven/reasons.hpp"
#include "claimeven/score.hpp"
#include "io/reports/proven_analysis.hpp"

namespace claimeven::reports {

/// "wins in 5", "wins in at most 9" or "draws or wins", of `board` or of a move on it.
std::string in_words(Bounds score, const Board& board);

/// The same, or where an estimate says more, "guess 63%" or "draws or wins, guess 63%".
std::string in_words(Bounds score, const Board& board, std::optional<double> estimate);

/// "+3", or "-2 to +7".
std::string with_sign(Bounds score);

/// "63%"
std::string percent(double share);

/// Each reason, joined by semicolons.
std::string in_words(const std::vector<Reason>& reasons);

/// "d2", for the cell in which a move lands.
std::string cell_name(const Board& board, int column);

/// "1 mistake", "2 mistakes".
std::string counted(int number, const char* one, const char* several);

/// Dresses the words for a move's result. It has no outcome if that is open, or the column full.
using Painter = std::function<std::string(const std::string& words, std::optional<Outcome>)>;

/// A heading, and a line for each column.
std::string score_table(const Board& board, const ProvenAnalysis& analysis,
                        const Painter& paint = {});

}  // namespace claimeven::reports
