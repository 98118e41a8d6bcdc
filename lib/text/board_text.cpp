// Positions to and from text.

#include "claimeven/detail/text/text.hpp"
#include "claimeven/position.hpp"

namespace claimeven {
namespace {

detail::BoardSize size_of(const Rules& rules) {
  if (rules.columns() > 8 || rules.rows() > 7) {
    throw ParseError(ErrorCode::malformed_text, "text is read and written for boards up to 8x7");
  }
  return {rules.columns(), rules.rows()};
}

MoveList to_move_list(const std::vector<int>& columns) {
  MoveList moves;
  for (const int column : columns) moves.push_back(column);
  return moves;
}

}  // namespace

Board Board::from_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  Board board(rules);
  for (const detail::WrittenMove move : detail::read_moves(text, size_of(rules), numbering)) {
    board.play(move.column);
    if (move.row < 0) continue;
    const int row = board.height(move.column) - 1;
    if (move.row != row) {
      throw IllegalMoveError(ErrorCode::wrong_row,
                             "the stone lands in row " + std::to_string(row + 1) + ", not in row " +
                                 std::to_string(move.row + 1),
                             board.ply());
    }
  }
  return board;
}

Board Board::from_diagram(std::string_view text, const Rules& rules) {
  auto [stones, starter_known] = detail::read_diagram(text, size_of(rules));
  return detail::with_geometry(rules, [&, stones = stones, known = starter_known](const auto& g) {
    auto [first, second] = stones;
    if (!known && detail::other_colour_started(g, first, second)) std::swap(first, second);
    return from_columns(detail::moves_to_board(g, first, second), rules);
  });
}

Board Board::parse(std::string_view text, const Rules& rules, Numbering numbering) {
  return detail::looks_like_diagram(text) ? from_diagram(text, rules)
                                          : from_moves(text, rules, numbering);
}

std::string Board::to_diagram() const {
  const auto game = detail::game_of(*this);
  return detail::write_diagram({game.stones(Player::first).low, game.stones(Player::second).low},
                               size_of(rules_));
}

std::vector<int> parse_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  return detail::looks_like_diagram(text) ? Board::from_diagram(text, rules).find_moves()
                                          : parse_game(text, rules, numbering);
}

std::vector<int> parse_game(std::string_view text, const Rules& rules, Numbering numbering) {
  if (detail::looks_like_diagram(text)) {
    throw ParseError(ErrorCode::malformed_text,
                     "a diagram does not give the order of play; give the moves, such as 4453");
  }
  Board::from_moves(text, rules, numbering);  // Throws unless the moves are a game.
  std::vector<int> moves;
  for (const detail::WrittenMove move : detail::read_moves(text, size_of(rules), numbering)) {
    moves.push_back(move.column);
  }
  return moves;
}

MoveList parse_moves(std::string_view text, Numbering numbering) {
  return to_move_list(parse_moves(text, Rules(), numbering));
}

MoveList parse_game(std::string_view text, Numbering numbering) {
  return to_move_list(parse_game(text, Rules(), numbering));
}

}  // namespace claimeven
