// The game's terms, on any board.
#pragma once

namespace claimeven {

enum class Player { first = 1, second = 2 };

constexpr Player opponent(Player player) {
  return player == Player::first ? Player::second : Player::first;
}

enum class GameResult { unfinished, first_player_won, second_player_won, draw };

/// A place on the board. Column 0 is the leftmost and row 0 the bottom.
struct Cell {
  int column;
  int row;

  constexpr bool operator==(const Cell&) const = default;
};

}  // namespace claimeven
