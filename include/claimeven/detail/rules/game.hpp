// The rules of the game, once for Position and Board.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "claimeven/detail/rules/families.hpp"
#include "claimeven/export.h"
#include "claimeven/game.hpp"

namespace claimeven::detail {

/// The place of the first of `cells`.
template <class G>
constexpr Cell cell_of(const G& g, typename G::Word cells) {
  return {column_of(g, cells), row_of(g, cells)};
}

/// From left to right, and upwards in each column.
template <class G>
std::vector<Cell> cells_of(const G& g, typename G::Word cells) {
  std::vector<Cell> list;
  for (; cells != 0; cells = without_first(cells)) list.push_back(cell_of(g, cells));
  return list;
}

template <class Set, class G>
constexpr Set columns_of(const G& g, typename G::Word cells) {
  Set set;
  for (; cells != 0; cells = without_first(cells)) set.insert(column_of(g, cells));
  return set;
}

/// Throws the IllegalMoveError for a move that cannot be played. `move` counts from 1.
[[noreturn]] CLAIMEVEN_API void refuse_move(const Rules& rules, int column, int move, bool over);

/// A view of a position that some game reaches. Position documents the members.
template <class G>
struct Game {
  using Word = typename G::Word;

  const G& g;
  Word mover;  ///< The stones of the side to move.
  Word other;

  [[nodiscard]] constexpr Word stones() const { return mover | other; }
  [[nodiscard]] constexpr Word empty() const { return g.board & ~stones(); }
  [[nodiscard]] constexpr int ply() const { return count(stones()); }
  [[nodiscard]] constexpr Player to_move() const {
    return ply() % 2 == 0 ? Player::first : Player::second;
  }
  [[nodiscard]] constexpr Word stones(Player player) const {
    return player == to_move() ? mover : other;
  }

  /// Nothing outside the board.
  [[nodiscard]] constexpr Word column_mask(int column) const {
    return 0 <= column && column < g.columns ? g.column_mask(column) : 0;
  }
  [[nodiscard]] constexpr int height(int column) const {
    return count(stones() & column_mask(column));
  }
  [[nodiscard]] constexpr std::optional<Player> at(Cell cell) const {
    if (cell.row < 0 || cell.row >= height(cell.column)) return std::nullopt;
    return (mover & g.cell_mask(cell.column, cell.row)) != 0 ? to_move() : opponent(to_move());
  }

  /// Nothing once the game is over.
  [[nodiscard]] constexpr Word playable() const {
    return any_line(g, other) != 0 ? 0 : playable_cells(g, stones());
  }
  [[nodiscard]] constexpr bool can_play(int column) const {
    return (playable() & column_mask(column)) != 0;
  }
  [[nodiscard]] constexpr Word winning_moves() const { return threats_of(g, mover, playable()); }

  /// In a game that is not over, the moves after which the opponent cannot win at once.
  [[nodiscard]] constexpr Word safe_moves() const {
    return detail::safe_moves(g, stones(), threats_of(g, other, empty()));
  }

  /// Throws IllegalMoveError.
  [[nodiscard]] constexpr Game after(int column) const {
    const Word cell = playable() & column_mask(column);
    if (cell == 0) refuse_move(g.rules, column, ply() + 1, playable() == 0);
    return {g, other, mover | cell};
  }

  [[nodiscard]] constexpr GameResult result() const {
    if (any_line(g, other) == 0) return empty() == 0 ? GameResult::draw : GameResult::unfinished;
    return to_move() == Player::first ? GameResult::second_player_won
                                      : GameResult::first_player_won;
  }

  [[nodiscard]] constexpr Word winning_line() const {
    for (const int step : all_steps(g)) {
      const Word starts = line_starts(g, other, step);
      if (starts != 0) return whole_lines(g, first_of(starts), step);
    }
    return 0;
  }

  [[nodiscard]] constexpr Word key() const {
    return stones(Player::first) | (stones() + g.bottom_row);
  }
  [[nodiscard]] constexpr std::uint64_t hash() const {
    std::uint64_t mixed = folded(key()) * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
    return mixed ^ (mixed >> 32);
  }
};

/// Of a position and its mirror image, the one with the smaller key. Stored books depend on this.
template <class AnyPosition>
constexpr AnyPosition canonical(const AnyPosition& position) {
  const AnyPosition mirrored = position.mirrored();
  return mirrored.key() < position.key() ? mirrored : position;
}

}  // namespace claimeven::detail
