// A position on a board whose size the compiler knows.
#pragma once

#include <algorithm>
#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "claimeven/board.hpp"
#include "claimeven/detail/rules/game.hpp"
#include "claimeven/error.hpp"
#include "claimeven/export.h"
#include "claimeven/geometry.hpp"
#include "claimeven/moves.hpp"
#include "claimeven/notation.hpp"

namespace claimeven {

/// A board that some game reaches, finished or not. Two words, cheap to copy.
template <class G>
class BasicPosition {
 public:
  using Geometry = G;
  static constexpr int columns = G::columns;
  static constexpr int rows = G::rows;

  using Columns = ColumnSet;
  using Moves = MoveList;
  template <class T>
  using ForEachColumn = std::array<T, G::columns>;

  /// The board as it looks, top row first: 0 is empty, 1 the first player, 2 the second.
  using Grid = std::array<std::array<int, G::columns>, G::rows>;

  /// The empty board.
  constexpr BasicPosition() = default;

  /// From moves as text: "4453", "4 4 5 3", "1. d1 d2 2. e1 c1", a link, "start". Throws Error.
  static BasicPosition from_moves(std::string_view text,
                                  Numbering numbering = Numbering::unstated) {
    return BasicPosition(Board::from_moves(text, rules(), numbering));
  }

  /// From columns counted from 0. Throws IllegalMoveError.
  static constexpr BasicPosition from_columns(std::span<const int> moves) {
    BasicPosition position;
    for (const int column : moves) position.play(column);
    return position;
  }
  static constexpr BasicPosition from_columns(std::initializer_list<int> moves) {
    return from_columns(std::span(moves));
  }

#ifndef CLAIMEVEN_CORE_ALONE
  /// From a picture of the board, top row first. Throws ParseError or IllegalBoardError.
  static BasicPosition from_diagram(std::string_view text) {
    return BasicPosition(Board::from_diagram(text, rules()));
  }

  /// From moves or a diagram, whichever the text holds. Throws Error.
  static BasicPosition parse(std::string_view text, Numbering numbering = Numbering::unstated) {
    return BasicPosition(Board::parse(text, rules(), numbering));
  }
#endif

  /// Takes -1 for the second player as well as 2. Throws IllegalBoardError.
  static BasicPosition from_grid(const Grid& grid) {
    std::array<int, G::cells> values{};
    auto next = values.begin();
    for (const auto& row : grid) next = std::copy(row.begin(), row.end(), next);
    return BasicPosition(Board::from_cells(values, rules()));
  }

  /// From each player's stones. Throws IllegalBoardError.
  static BasicPosition from_bitboards(Bitboard first, Bitboard second) {
    return BasicPosition(Board::from_stones(first, second, rules()));
  }

  [[nodiscard]] static constexpr Rules rules() { return {columns, rows}; }

  /// The number of stones on the board.
  [[nodiscard]] constexpr int ply() const { return game().ply(); }

  [[nodiscard]] constexpr Player to_move() const { return game().to_move(); }

  [[nodiscard]] constexpr Bitboard stones(Player player) const {
    return player == to_move() ? mover_ : other_;
  }

  /// Whose stone is in a cell. Nobody's if it is empty or outside the board.
  [[nodiscard]] constexpr std::optional<Player> at(Cell cell) const { return game().at(cell); }

  /// The number of stones in a column; 0 outside the board.
  [[nodiscard]] constexpr int height(int column) const { return game().height(column); }

  /// False outside the board, for a full column, and once the game is over.
  [[nodiscard]] constexpr bool can_play(int column) const { return game().can_play(column); }

  [[nodiscard]] constexpr ColumnSet legal_moves() const {
    return detail::columns_of<ColumnSet>(geometry, game().playable());
  }

  /// The moves that win at once.
  [[nodiscard]] constexpr ColumnSet winning_moves() const {
    return detail::columns_of<ColumnSet>(geometry, game().winning_moves());
  }

  /// Drops a stone. Throws IllegalMoveError, and then changes nothing.
  constexpr void play(int column) {
    const Game next = game().after(column);
    *this = {next.mover, next.other};
  }

  /// The position after a move. Throws IllegalMoveError.
  [[nodiscard]] constexpr BasicPosition after(int column) const {
    BasicPosition next = *this;
    next.play(column);
    return next;
  }

  /// Takes the top stone of a column back. Throws IllegalMoveError, and then changes nothing,
  /// unless that can have been the last move. Making sure costs more than keeping a copy does.
  void undo(int column) {
    Board board(*this);
    board.undo(column);
    *this = BasicPosition(board);
  }

  [[nodiscard]] constexpr GameResult result() const { return game().result(); }

  [[nodiscard]] constexpr bool is_over() const { return game().playable() == 0; }

  /// Four cells that won the game, from the left or the bottom; one line if there are several.
  [[nodiscard]] constexpr std::optional<std::array<Cell, 4>> winning_line() const {
    std::array<Cell, 4> line{};
    Bitboard rest = game().winning_line();
    if (rest == 0) return std::nullopt;
    for (Cell& cell : line) {
      cell = detail::cell_of(geometry, rest);
      rest = detail::without_first(rest);
    }
    return line;
  }

  /// Every cell of every line that won the game.
  [[nodiscard]] constexpr Bitboard winning_cells() const {
    return detail::cells_in_lines(geometry, other_);
  }

  /// Left and right exchanged.
  [[nodiscard]] constexpr BasicPosition mirrored() const {
    return {detail::mirror(geometry, mover_), detail::mirror(geometry, other_)};
  }

  /// A number that no other position has: the first player's stones, and a bit on top of each
  /// column. It is the same in every release, so it may be stored.
  [[nodiscard]] constexpr std::uint64_t key() const { return game().key(); }

  /// key() with its bits mixed, for hash tables. It may change between releases.
  [[nodiscard]] constexpr std::uint64_t hash() const { return game().hash(); }

  /// Some order of moves that leads here from the empty board.
  [[nodiscard]] MoveList find_moves() const {
    MoveList moves;
    for (const int column : Board(*this).find_moves()) moves.push_back(column);
    return moves;
  }

  [[nodiscard]] constexpr Grid to_grid() const {
    Grid grid{};
    int row = rows;
    for (auto& values : grid) {
      --row;
      int column = 0;
      for (int& value : values) {
        const std::optional<Player> owner = at({column++, row});
        value = owner ? static_cast<int>(*owner) : 0;
      }
    }
    return grid;
  }

  /// Rows of `X` (first player), `O` and `.`, then the column numbers. Each line ends in a newline.
  [[nodiscard]] std::string to_diagram() const { return Board(*this).to_diagram(); }

  constexpr bool operator==(const BasicPosition&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const BasicPosition& position) {
    return out << position.to_diagram();
  }

 private:
  friend Board;
  friend detail::Unchecked;

  using Game = detail::Game<detail::FixedGeometry<G>>;
  static constexpr detail::FixedGeometry<G> geometry{};
  static_assert(G::cells <= MoveList::capacity);

  constexpr BasicPosition(Bitboard mover, Bitboard other) : mover_(mover), other_(other) {}

  /// The board has this position's rules.
  explicit BasicPosition(const Board& board)
      : mover_(detail::Unchecked::stones(board).mover.low),
        other_(detail::Unchecked::stones(board).other.low) {
    CLAIMEVEN_ASSERT(board.rules() == rules());
  }

  [[nodiscard]] constexpr Game game() const { return {geometry, mover_, other_}; }

  Bitboard mover_ = 0;
  Bitboard other_ = 0;
};

/// A position on the usual board of 7 columns and 6 rows.
using Position = BasicPosition<Standard>;

/// What a solver takes.
template <class T>
concept PositionOrBoard = std::same_as<T, Position> || std::same_as<T, Board>;

#ifndef CLAIMEVEN_CORE_ALONE
/// The moves of a game in their order, from any text that Position::parse takes. For a diagram,
/// some order that reaches it. Throws Error.
CLAIMEVEN_API MoveList parse_moves(std::string_view text,
                                   Numbering numbering = Numbering::unstated);

/// The same, but a diagram is a ParseError, as it does not tell how the game went.
CLAIMEVEN_API MoveList parse_game(std::string_view text, Numbering numbering = Numbering::unstated);
#endif

}  // namespace claimeven

template <class G>
struct std::hash<claimeven::BasicPosition<G>> {
  std::size_t operator()(const claimeven::BasicPosition<G>& position) const noexcept {
    return static_cast<std::size_t>(position.hash());
  }
};
