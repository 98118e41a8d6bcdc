// A position, and the rules of the game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>

#include "claimeven/detail/rules/bitboard.hpp"
#include "claimeven/detail/rules/board_check.hpp"
#include "claimeven/detail/text/text.hpp"
#include "claimeven/error.hpp"
#include "claimeven/geometry.hpp"
#include "claimeven/moves.hpp"
#include "claimeven/notation.hpp"

namespace claimeven {

namespace detail {
struct Unchecked;
}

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

/// A board that some game reaches, finished or not. Two words, cheap to copy.
template <class G>
class BasicPosition {
 public:
  using Geometry = G;
  static constexpr int columns = G::columns;
  static constexpr int rows = G::rows;

  /// The board as it looks, top row first: 0 is empty, 1 the first player, 2 the second.
  using Grid = std::array<std::array<int, G::columns>, G::rows>;

  /// The empty board.
  constexpr BasicPosition() = default;

  /// From moves as text: "4453", "4 4 5 3", "1. d1 d2 2. e1 c1", a link, "start". Throws Error.
  static BasicPosition from_moves(std::string_view text,
                                  Numbering numbering = Numbering::one_based) {
    BasicPosition position;
    for (const detail::WrittenMove move : detail::read_moves(text, {columns, rows}, numbering)) {
      position.play(move.column);
      if (move.row < 0) continue;
      const int row = position.height(move.column) - 1;
      if (move.row != row) {
        throw IllegalMoveError(ErrorCode::wrong_row,
                               "the stone lands in row " + std::to_string(row + 1) +
                                   ", not in row " + std::to_string(move.row + 1),
                               position.ply());
      }
    }
    return position;
  }

  /// From columns counted from 0. Throws IllegalMoveError.
  static constexpr BasicPosition from_columns(std::span<const int> moves) {
    BasicPosition position;
    for (const int column : moves) position.play(column);
    return position;
  }

  /// From a picture of the board, top row first. Throws ParseError or IllegalBoardError.
  static BasicPosition from_diagram(std::string_view text) {
    const auto [stones, starter_known] = detail::read_diagram(text, {columns, rows});
    const bool swapped =
        !starter_known && detail::other_colour_started<G>(stones.first, stones.second);
    return swapped ? from_bitboards(stones.second, stones.first)
                   : from_bitboards(stones.first, stones.second);
  }

  /// From moves or a diagram, whichever the text holds. Throws Error.
  static BasicPosition parse(std::string_view text, Numbering numbering = Numbering::one_based) {
    return detail::looks_like_diagram(text) ? from_diagram(text) : from_moves(text, numbering);
  }

  /// Takes -1 for the second player as well as 2. Throws IllegalBoardError.
  static BasicPosition from_grid(const Grid& grid) {
    detail::Stones stones;
    int row = rows;
    for (const auto& values : grid) {
      --row;
      int column = 0;
      for (const int value : values) {
        if (value < -1 || value > 2) refuse_value(value, {column, row});
        if (value != 0) (value == 1 ? stones.first : stones.second) |= G::cell_mask(column, row);
        ++column;
      }
    }
    return from_bitboards(stones.first, stones.second);
  }

  /// From each player's stones. Throws IllegalBoardError.
  static BasicPosition from_bitboards(Bitboard first, Bitboard second) {
    const bool first_moves = detail::moves_to_board<G>(first, second).size() % 2 == 0;
    return first_moves ? BasicPosition(first, second) : BasicPosition(second, first);
  }

  /// The number of stones on the board.
  [[nodiscard]] constexpr int ply() const { return detail::count(mover_ | other_); }

  [[nodiscard]] constexpr Player to_move() const {
    return ply() % 2 == 0 ? Player::first : Player::second;
  }

  [[nodiscard]] constexpr Bitboard stones(Player player) const {
    return player == to_move() ? mover_ : other_;
  }

  /// Whose stone is in a cell. Nobody's if it is empty or outside the board.
  [[nodiscard]] constexpr std::optional<Player> at(Cell cell) const {
    if (cell.row < 0 || cell.row >= height(cell.column)) return std::nullopt;
    return (mover_ & G::cell_mask(cell.column, cell.row)) != 0 ? to_move() : opponent(to_move());
  }

  /// The number of stones in a column; 0 outside the board.
  [[nodiscard]] constexpr int height(int column) const {
    return on_board(column) ? detail::count((mover_ | other_) & G::column_mask(column)) : 0;
  }

  /// False outside the board, for a full column, and once the game is over.
  [[nodiscard]] constexpr bool can_play(int column) const {
    return on_board(column) && (playable() & G::column_mask(column)) != 0;
  }

  [[nodiscard]] constexpr ColumnSet legal_moves() const { return columns_of(playable()); }

  /// The moves that win at once.
  [[nodiscard]] constexpr ColumnSet winning_moves() const {
    return columns_of(detail::threats_of(mover_, playable()));
  }

  /// Drops a stone. Throws IllegalMoveError, and then changes nothing.
  constexpr void play(int column) {
    if (!can_play(column)) refuse_move(column);
    *this = {other_, mover_ | (playable() & G::column_mask(column))};
  }

  /// The position after a move. Throws IllegalMoveError.
  [[nodiscard]] constexpr BasicPosition after(int column) const {
    BasicPosition next = *this;
    next.play(column);
    return next;
  }

  [[nodiscard]] constexpr GameResult result() const {
    if (detail::any_line(other_) != 0) {
      return to_move() == Player::first ? GameResult::second_player_won
                                        : GameResult::first_player_won;
    }
    return (mover_ | other_) == G::board ? GameResult::draw : GameResult::unfinished;
  }

  [[nodiscard]] constexpr bool is_over() const { return playable() == 0; }

  /// Four cells that won the game, from the left or the bottom; one line if there are several.
  [[nodiscard]] constexpr std::optional<std::array<Cell, 4>> winning_line() const {
    for (const int step : {detail::horizontal, detail::rising, detail::falling, detail::vertical}) {
      Bitboard bit = detail::first_of(detail::line_starts(other_, step));
      if (bit == 0) continue;
      std::array<Cell, 4> line{};
      for (Cell& cell : line) {
        cell = {detail::column_of(bit), detail::row_of(bit)};
        bit <<= step;
      }
      return line;
    }
    return std::nullopt;
  }

  /// Every cell of every line that won the game.
  [[nodiscard]] constexpr Bitboard winning_cells() const { return detail::cells_in_lines(other_); }

  /// Left and right exchanged.
  [[nodiscard]] constexpr BasicPosition mirrored() const {
    return {detail::mirror<G>(mover_), detail::mirror<G>(other_)};
  }

  /// A number that no other position has: the first player's stones, and a bit on top of each
  /// column. It is the same in every release, so it may be stored.
  [[nodiscard]] constexpr std::uint64_t key() const {
    return stones(Player::first) | ((mover_ | other_) + G::bottom_row);
  }

  /// key() with its bits mixed, for hash tables. It may change between releases.
  [[nodiscard]] constexpr std::uint64_t hash() const {
    std::uint64_t mixed = key() * 0x9e3779b97f4a7c15;
    mixed = (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
    return mixed ^ (mixed >> 32);
  }

  /// Some order of moves that leads here from the empty board.
  [[nodiscard]] MoveList find_moves() const {
    return detail::moves_to_board<G>(stones(Player::first), stones(Player::second));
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
  [[nodiscard]] std::string to_diagram() const {
    return detail::write_diagram({stones(Player::first), stones(Player::second)}, {columns, rows});
  }

  constexpr bool operator==(const BasicPosition&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const BasicPosition& position) {
    return out << position.to_diagram();
  }

 private:
  friend detail::Unchecked;

  constexpr BasicPosition(Bitboard mover, Bitboard other) : mover_(mover), other_(other) {}

  static constexpr bool on_board(int column) { return 0 <= column && column < columns; }

  static constexpr ColumnSet columns_of(Bitboard cells) {
    ColumnSet set;
    for (; cells != 0; cells &= cells - 1) set.insert(detail::column_of(cells));
    return set;
  }

  [[nodiscard]] constexpr Bitboard playable() const {
    return detail::any_line(other_) != 0 ? 0 : detail::playable_cells<G>(mover_ | other_);
  }

  [[noreturn]] void refuse_move(int column) const {
    const int move = ply() + 1;
    if (is_over()) throw IllegalMoveError(ErrorCode::game_over, "the game was over", move);
    if (!on_board(column)) {
      throw IllegalMoveError(ErrorCode::no_such_column,
                             "column index " + std::to_string(column) + " is outside 0 to " +
                                 std::to_string(columns - 1),
                             move);
    }
    throw IllegalMoveError(ErrorCode::column_full,
                           "column " + std::to_string(column + 1) + " is full", move);
  }

  [[noreturn]] static void refuse_value(int value, Cell cell) {
    throw IllegalBoardError(ErrorCode::bad_cell,
                            "column " + std::to_string(cell.column + 1) + ", row " +
                                std::to_string(cell.row + 1) + " from the bottom, holds " +
                                std::to_string(value) + "; a cell is 0, 1, or else 2 or -1");
  }

  Bitboard mover_ = 0;
  Bitboard other_ = 0;
};

/// A position on the usual board of 7 columns and 6 rows.
using Position = BasicPosition<Standard>;

/// The moves of a game in their order, from any text that Position::parse takes. For a diagram,
/// some order that reaches it. Throws Error.
MoveList parse_moves(std::string_view text, Numbering numbering = Numbering::one_based);

/// The same, but a diagram is a ParseError, as it does not tell how the game went.
MoveList parse_game(std::string_view text, Numbering numbering = Numbering::one_based);

/// For the search, whose boards are known to be legal.
struct detail::Unchecked {
  static constexpr Position position(Bitboard mover, Bitboard other) { return {mover, other}; }
};

}  // namespace claimeven

template <class G>
struct std::hash<claimeven::BasicPosition<G>> {
  std::size_t operator()(const claimeven::BasicPosition<G>& position) const noexcept {
    return static_cast<std::size_t>(position.hash());
  }
};
