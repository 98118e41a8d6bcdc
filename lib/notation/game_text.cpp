#include "notation/game_text.hpp"

#include "claimeven/board.hpp"
#include "claimeven/error.hpp"
#include "notation/move_text.hpp"

namespace claimeven {

std::vector<int> detail::read_game(std::string_view text, const Rules& rules, Numbering numbering) {
  Board board(rules);
  std::vector<int> moves;
  for (const WrittenMove move : read_moves(text, rules, numbering)) {
    board.play(move.column);
    moves.push_back(move.column);
    if (move.row < 0) continue;
    const int row = board.height(move.column) - 1;
    if (move.row != row) {
      throw IllegalMoveError(ErrorCode::wrong_row,
                             "the stone lands in row " + std::to_string(row + 1) + ", not in row " +
                                 std::to_string(move.row + 1),
                             board.ply());
    }
  }
  return moves;
}

Board Board::from_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  if (const auto moves = detail::read_bare_moves(text, rules, numbering)) {
    return from_columns(*moves, rules);
  }
  return from_columns(detail::read_game(text, rules, numbering), rules);
}

}  // namespace claimeven
