#include "claimeven/position.hpp"

namespace claimeven {

MoveList parse_moves(std::string_view text, Numbering numbering) {
  return detail::looks_like_diagram(text) ? Position::from_diagram(text).find_moves()
                                          : parse_game(text, numbering);
}

MoveList parse_game(std::string_view text, Numbering numbering) {
  if (detail::looks_like_diagram(text)) {
    throw ParseError(ErrorCode::malformed_text,
                     "a diagram does not give the order of play; give the moves, such as 4453");
  }
  Position::from_moves(text, numbering);  // Throws unless the moves are a game.
  MoveList moves;
  for (const detail::WrittenMove move :
       detail::read_moves(text, {Position::columns, Position::rows}, numbering)) {
    moves.push_back(move.column);
  }
  return moves;
}

}  // namespace claimeven
