// Boards of every sort, and games on them whose endings the plain reference can solve.
#pragma once

#include <random>
#include <vector>

#include "claimeven/play.hpp"
#include "support/late_game.hpp"

namespace claimeven::testing {

/// Each family and line length, with odd and even widths and heights.
inline const std::vector<Rules> sample_boards{
    {7, 6},    {5, 5},    {6, 5},    {6, 7},     {8, 7},     {9, 5},    {12, 4},   {4, 15},
    {10, 6},   {9, 7},    {8, 8},    {16, 7},    {7, 15},    {10, 10},  {7, 6, 3}, {4, 9, 3},
    {5, 5, 3}, {6, 5, 5}, {9, 6, 5}, {10, 7, 5}, {12, 7, 6}, {7, 6, 6}, {7, 15, 6}};

/// The plain reference solves positions from this ply on in a moment. Lines of three come soon.
inline int first_plain_ply(const Rules& rules) {
  return rules.connect() == 3 ? 6 : rules.cells() - 11;
}

/// A finished game: quiet moves up to about that ply, and then the weak levels with some slips.
inline std::vector<int> game_with_plain_ending(std::mt19937_64& random, Solver& solver,
                                               const Rules& rules) {
  std::vector<int> moves = late_game(random, rules, first_plain_ply(rules));
  for (Board board = Board::from_columns(moves, rules); !board.is_over();
       board.play(moves.back())) {
    const int slip = static_cast<int>(random() % (3U * rules.columns()));
    const MoveOptions options{1 + static_cast<int>(random() % 5), random()};
    moves.push_back(board.can_play(slip) ? slip : choose_move(solver, board, options).column);
  }
  return moves;
}

}  // namespace claimeven::testing
