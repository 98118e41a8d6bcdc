// A position under rules that are chosen at run time.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "claimeven/detail/rules/game.hpp"
#include "claimeven/error.hpp"
#include "claimeven/export.h"
#include "claimeven/game.hpp"
#include "claimeven/geometry.hpp"
#include "claimeven/moves.hpp"
#include "claimeven/notation.hpp"
#include "claimeven/rules.hpp"

namespace claimeven {

template <class G>
class BasicPosition;

namespace detail {
struct Unchecked;
}

/// A position that some game reaches, with its rules. It is cheap to copy. Its members are those of
/// Position, with vectors where a size depends on the rules.
class Board {
 public:
  using Columns = BoardColumnSet;
  using Moves = std::vector<int>;
  template <class T>
  using ForEachColumn = std::vector<T>;

  /// The board as it looks, top row first: 0 is empty, 1 the first player, 2 the second.
  using Grid = std::vector<std::vector<int>>;

  /// The empty board.
  explicit Board(const Rules& rules) : rules_(rules) {}

  template <class G>
  explicit Board(const BasicPosition<G>& position)
      : rules_(G::columns, G::rows), stones_{position.mover_, position.other_} {}

  /// From moves as text. Throws Error.
  CLAIMEVEN_API static Board from_moves(std::string_view text, const Rules& rules,
                                        Numbering numbering = Numbering::unstated);

  /// From columns counted from 0. Throws IllegalMoveError.
  CLAIMEVEN_API static Board from_columns(std::span<const int> moves, const Rules& rules);
  static Board from_columns(std::initializer_list<int> moves, const Rules& rules) {
    return from_columns(std::span(moves), rules);
  }

#ifndef CLAIMEVEN_CORE_ALONE
  /// From a picture of the board, top row first. Throws ParseError or IllegalBoardError.
  CLAIMEVEN_API static Board from_diagram(std::string_view text, const Rules& rules);

  /// From moves or a diagram, whichever the text holds. Throws Error.
  CLAIMEVEN_API static Board parse(std::string_view text, const Rules& rules,
                                   Numbering numbering = Numbering::unstated);
#endif

  /// Takes -1 for the second player as well as 2. Throws IllegalBoardError.
  CLAIMEVEN_API static Board from_grid(const Grid& grid, const Rules& rules);

  /// From cells as to_cells() gives them, or with -1 for 2. Throws IllegalBoardError.
  CLAIMEVEN_API static Board from_cells(std::span<const int> cells, const Rules& rules);

  /// Throws Error unless the rules are the usual ones.
  [[nodiscard]] CLAIMEVEN_API BasicPosition<Standard> to_position() const;

  [[nodiscard]] const Rules& rules() const { return rules_; }

  /// The number of stones on the board.
  [[nodiscard]] int ply() const { return detail::count(stones_.mover | stones_.other); }

  [[nodiscard]] Player to_move() const { return ply() % 2 == 0 ? Player::first : Player::second; }

  /// From left to right, and upwards in each column.
  [[nodiscard]] CLAIMEVEN_API std::vector<Cell> stones(Player player) const;

  /// Whose stone is in a cell. Nobody's if it is empty or outside the board.
  [[nodiscard]] CLAIMEVEN_API std::optional<Player> at(Cell cell) const;

  /// The number of stones in a column; 0 outside the board.
  [[nodiscard]] CLAIMEVEN_API int height(int column) const;

  /// False outside the board, for a full column, and once the game is over.
  [[nodiscard]] CLAIMEVEN_API bool can_play(int column) const;

  [[nodiscard]] CLAIMEVEN_API BoardColumnSet legal_moves() const;

  /// The moves that win at once.
  [[nodiscard]] CLAIMEVEN_API BoardColumnSet winning_moves() const;

  /// Drops a stone. Throws IllegalMoveError, and then changes nothing.
  void play(int column) { *this = after(column); }

  /// The position after a move. Throws IllegalMoveError.
  [[nodiscard]] CLAIMEVEN_API Board after(int column) const;

  /// Takes the top stone of a column back. Throws IllegalMoveError, and then changes nothing,
  /// unless that can have been the last move. Making sure costs more than keeping a copy does.
  CLAIMEVEN_API void undo(int column);

  [[nodiscard]] CLAIMEVEN_API GameResult result() const;
  [[nodiscard]] bool is_over() const { return result() != GameResult::unfinished; }

  /// One line that won the game, from the left or the bottom; empty if none did.
  [[nodiscard]] CLAIMEVEN_API std::vector<Cell> winning_line() const;

  /// Every cell of every line that won the game.
  [[nodiscard]] CLAIMEVEN_API std::vector<Cell> winning_cells() const;

  /// Left and right exchanged.
  [[nodiscard]] CLAIMEVEN_API Board mirrored() const;

  /// Two words that no other position of these rules has. They are the same in every release, so
  /// they may be stored. Up to 8x7, the first is BasicPosition::key() and the second is 0.
  [[nodiscard]] CLAIMEVEN_API std::array<std::uint64_t, 2> key() const;

  /// For hash tables. It may change between releases.
  [[nodiscard]] CLAIMEVEN_API std::uint64_t hash() const;

  /// Some order of moves that leads here from the empty board. The search for it is bounded, and on
  /// a large board may end in an IllegalBoardError with ErrorCode::board_undecided.
  [[nodiscard]] CLAIMEVEN_API std::vector<int> find_moves() const;

  /// Row by row from the top: 0 is empty, 1 the first player, 2 the second.
  [[nodiscard]] CLAIMEVEN_API std::vector<int> to_cells() const;

  [[nodiscard]] CLAIMEVEN_API Grid to_grid() const;

  /// Rows of `X` (first player), `O` and `.`, then the columns' names. Each line ends in a newline.
  [[nodiscard]] CLAIMEVEN_API std::string to_diagram() const;

  bool operator==(const Board&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Board& board) {
    return out << board.to_diagram();
  }

 private:
  template <class G>
  friend class BasicPosition;
  friend detail::Unchecked;

  /// Throws IllegalBoardError unless some game reaches these stones.
  CLAIMEVEN_API static Board from_stones(detail::WideBitboard first, detail::WideBitboard second,
                                         const Rules& rules);

  Board(const Rules& rules, const detail::BoardStones& stones) : rules_(rules), stones_(stones) {}

  Rules rules_;
  detail::BoardStones stones_;
};

#ifndef CLAIMEVEN_CORE_ALONE
/// The moves of a game in their order, from any text that Board::parse takes. For a diagram, some
/// order that reaches it. Throws Error.
CLAIMEVEN_API std::vector<int> parse_moves(std::string_view text, const Rules& rules,
                                           Numbering numbering = Numbering::unstated);

/// The same, but a diagram is a ParseError, as it does not tell how the game went.
CLAIMEVEN_API std::vector<int> parse_game(std::string_view text, const Rules& rules,
                                          Numbering numbering = Numbering::unstated);
#endif

namespace detail {

/// Stones in and out of positions, for code that knows them to be legal.
struct Unchecked {
  static Board board(const Rules& rules, const BoardStones& stones) { return {rules, stones}; }
  static const BoardStones& stones(const Board& board) { return board.stones_; }

  template <class G = Standard>
  static constexpr BasicPosition<G> position(Bitboard mover, Bitboard other) {
    return {mover, other};
  }
  template <class G>
  static BoardStones stones(const BasicPosition<G>& position) {
    return {position.mover_, position.other_};
  }
};

/// Calls `body(game)` with the Game of a board or a position.
template <class Body>
CLAIMEVEN_INLINE auto with_game(const Board& board, const Body& body) {
  return with_geometry(board.rules(), [&]<class G>(const G& g) {
    const auto [mover, other] = Unchecked::stones(board);
    return body(Game<G>{g, as_word<typename G::Word>(mover), as_word<typename G::Word>(other)});
  });
}
template <class Body>
CLAIMEVEN_INLINE auto with_game(const BasicPosition<Standard>& position, const Body& body) {
  const auto [mover, other] = Unchecked::stones(position);
  return body(Game<StandardGeometry>{standard_geometry, mover.low, other.low});
}

/// The same for code that need not be quick on the standard board.
inline Game<AnyGeometry> game_of(const Board& board) {
  const auto [mover, other] = Unchecked::stones(board);
  return {geometry_of(board.rules()), mover, other};
}

}  // namespace detail
}  // namespace claimeven

template <>
struct std::hash<claimeven::Board> {
  std::size_t operator()(const claimeven::Board& board) const noexcept {
    return static_cast<std::size_t>(board.hash());
  }
};
