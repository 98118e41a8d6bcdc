// Seeded games that last, on boards where random play does not.
#pragma once

#include <algorithm>
#include <random>
#include <vector>

#include "claimeven/board.hpp"

namespace claimeven::testing {

/// `plies` random moves after which nobody has won or can win at once. At a dead end it takes some
/// back. With lines of three there may be no such game, so it settles for the longest that it met.
inline std::vector<int> late_game(std::mt19937_64& random, const Rules& rules, int plies) {
  std::vector<Board> boards{Board(rules)};
  std::vector<int> moves;
  std::vector<int> longest;
  for (int step = 0; std::ssize(moves) < plies && (rules.connect() > 3 || step < 100); ++step) {
    std::vector<int> choices;
    for (const int column : boards.back().legal_moves()) {
      const Board next = boards.back().after(column);
      if (!next.is_over() && next.winning_moves().empty()) choices.push_back(column);
    }
    if (choices.empty()) {
      // Mostly a few, and now and then all, as an early threat can spoil every later move.
      const std::size_t most =
          random() % 16 == 0 ? moves.size() : std::min<std::size_t>(moves.size(), 12);
      moves.resize(moves.size() - 1 - random() % most);
      boards.resize(moves.size() + 1, boards.front());
      continue;
    }
    moves.push_back(choices[random() % choices.size()]);
    boards.push_back(boards.back().after(moves.back()));
    if (moves.size() > longest.size()) longest = moves;
  }
  return longest;
}

}  // namespace claimeven::testing
