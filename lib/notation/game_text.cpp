#include "notation/game_text.hpp"

#include "claimeven/board.hpp"

namespace claimeven {

std::vector<int> detail::columns_played(const WrittenGame& game, const Rules& rules) {
  std::vector<int> moves;
  moves.reserve(game.moves.size());
  for (const WrittenMove move : game.moves) {
    moves.push_back(move.column);
    if (move.row < 0) continue;
    const int row = Board::from_columns(moves, rules).height(move.column) - 1;
    if (move.row != row) {
      throw IllegalMoveError(ErrorCode::wrong_row,
                             "the stone lands in row " + std::to_string(row + 1) + ", not in row " +
                                 std::to_string(move.row + 1),
                             static_cast<int>(moves.size()));
    }
  }
  return moves;
}

void detail::refuse_list() {
  refuse_text("a list of numbers may count columns from 0 or from 1",
              Remedy{"use", Remedy::Option::zero_based, {true, false}});
}

void detail::refuse_single(Remedy remedy) {
  refuse_text("the moves were saved as a number, which a float32 may have rounded",
              std::move(remedy));
}

Board Board::from_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  if (const auto moves = detail::read_bare_moves(text, rules, numbering)) {
    return from_columns(*moves, rules);
  }
  const detail::WrittenGame game = detail::read_moves(text, rules, numbering);
  const std::vector<int> moves = detail::columns_played(game, rules);
  if (game.precision == detail::Precision::single) detail::refuse_single();
  if (game.is_list && numbering == Numbering::unstated &&
      std::ranges::count(moves, rules.columns() - 1) == 0) {
    detail::refuse_list();
  }
  return from_columns(moves, rules);
}

}  // namespace claimeven
