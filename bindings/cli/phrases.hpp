// Scores, reasons and moves in words.
#pragma once

#include <string>
#include <vector>

#include "claimeven/reasons.hpp"
#include "claimeven/score.hpp"

namespace claimeven::cli {

/// "wins in 5", of `position` or of a move in it.
std::string in_words(Score score, const Position& position);

std::string with_sign(Score score);

/// Each reason, joined by semicolons.
std::string in_words(const std::vector<Reason>& reasons);

/// " 4 4 5 3"
template <class Columns>
std::string spaced(const Columns& columns) {
  std::string text;
  for (const int column : columns) (text += ' ') += std::to_string(column + 1);
  return text;
}

}  // namespace claimeven::cli
