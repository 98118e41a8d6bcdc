// Positions in which the next move is a matter of judgement.
#pragma once

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// The game goes on, and the side to move has neither a win at once nor one to block.
inline bool is_quiet(const Board& board) {
  return with_game(board, [](auto game) {
    const auto playable = game.playable();
    return playable != 0 && game.winning_moves() == 0 &&
           threats_of(game.g, game.other, playable) == 0;
  });
}

}  // namespace claimeven::detail
