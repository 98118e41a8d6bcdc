#pragma once

#include <random>
#include <stdexcept>

#include "claimeven/detail/solver/quick_range.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {

/// A random position with so many empty cells, which has to be searched.
inline Board searched_board(const Rules& rules, int empty, std::mt19937& random) {
  Board board(rules);
  for (int tries = 1; board.ply() < rules.cells() - empty; ++tries) {
    if (tries > 10'000'000) throw std::logic_error("no such position was found");
    if (tries % 1000 == 0) board = Board(rules);
    const auto column = static_cast<int>(random() % static_cast<unsigned>(rules.columns()));
    if (board.can_play(column) && !detail::range_without_search(board.after(column)).is_exact()) {
      board.play(column);
    }
  }
  return board;
}

inline int plain_score(const Board& board) {
  return PlainSolver().solve(PlainBoard(board.find_moves(), board.rules()));
}

}  // namespace claimeven::testing
