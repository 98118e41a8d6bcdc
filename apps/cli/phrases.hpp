// Scores and reasons in words.
#pragma once

#include <string>
#include <vector>

#include "claimeven/reasons.hpp"
#include "claimeven/score.hpp"

namespace claimeven::cli {

/// "wins in 5", "wins in at most 9" or "draws or wins", of `board` or of a move on it.
std::string in_words(Bounds score, const Board& board);

/// "+3", or "-2 to +7".
std::string with_sign(Bounds score);

/// Each reason, joined by semicolons.
std::string in_words(const std::vector<Reason>& reasons);

/// "1 mistake", "2 mistakes".
std::string counted(int number, const char* one, const char* several);

}  // namespace claimeven::cli
