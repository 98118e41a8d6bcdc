#include "claimeven/board.hpp"

#include <utility>

#include "claimeven/detail/rules/board_check.hpp"
#include "claimeven/position.hpp"

namespace claimeven {

using detail::BoardStones;
using detail::with_game;

namespace {

void check_column(const Rules& rules, int column, int move) {
  if (0 <= column && column < rules.columns()) return;
  throw IllegalMoveError(ErrorCode::no_such_column,
                         "column index " + std::to_string(column) + " is outside 0 to " +
                             std::to_string(rules.columns() - 1),
                         move);
}

std::string column_in_words(const Rules& rules, int column) {
  const std::string letter{' ', '(', static_cast<char>('a' + column), ')'};
  return "column " + std::to_string(column + 1) + (rules.columns() > 9 ? letter : "");
}

}  // namespace

void detail::refuse_move(const Rules& rules, int column, int move, bool over) {
  if (over) throw IllegalMoveError(ErrorCode::game_over, "the game was over", move);
  check_column(rules, column, move);
  throw IllegalMoveError(ErrorCode::column_full, column_in_words(rules, column) + " is full", move);
}

Board Board::from_columns(std::span<const int> moves, const Rules& rules) {
  return {rules, with_game(Board(rules), [&](auto game) {
            // A line stays once it is made, so one look finds any before the last move. The moves
            // are then played again, one by one, to name the fault.
            std::size_t played = 0;
            for (; played + 1 < moves.size(); ++played) {
              const auto cell =
                  detail::playable_cells(game.g, game.stones()) & game.column_mask(moves[played]);
              if (cell == 0) break;
              game.mover = std::exchange(game.other, game.mover | cell);
            }
            if (detail::any_line(game.g, game.mover) != 0 ||
                detail::any_line(game.g, game.other) != 0) {
              game.mover = game.other = 0;
              played = 0;
            }
            for (const int column : moves.subspan(played)) {
              const auto next = game.after(column);
              game.mover = next.mover;
              game.other = next.other;
            }
            return BoardStones{game.mover, game.other};
          })};
}

Board Board::from_cells(std::span<const int> cells, const Rules& rules) {
  if (std::ssize(cells) != rules.cells()) {
    throw IllegalBoardError(ErrorCode::bad_cell, "a board of " + to_string(rules) + " has " +
                                                     std::to_string(rules.cells()) +
                                                     " cells, not " + std::to_string(cells.size()));
  }
  const detail::AnyGeometry& g = detail::geometry_of(rules);
  detail::WideBitboard first = 0;
  detail::WideBitboard second = 0;
  auto next = cells.begin();
  for (int row = g.rows - 1; row >= 0; --row) {
    for (int column = 0; column < g.columns; ++column) {
      const int value = *next++;
      if (value < -1 || value > 2) {
        throw IllegalBoardError(ErrorCode::bad_cell,
                                "column " + std::to_string(column + 1) + ", row " +
                                    std::to_string(row + 1) + " from the bottom, holds " +
                                    std::to_string(value) + "; a cell is 0, 1, or else 2 or -1");
      }
      if (value != 0) (value == 1 ? first : second) |= g.cell_mask(column, row);
    }
  }
  return from_stones(first, second, rules);
}

Board Board::from_grid(const Grid& grid, const Rules& rules) {
  const auto refuse = [&](const std::string& cause) {
    throw IllegalBoardError(ErrorCode::bad_cell,
                            "the grid is not of " + to_string(rules) + ": " + cause);
  };
  if (std::ssize(grid) != rules.rows()) refuse("it has " + std::to_string(grid.size()) + " rows");
  std::vector<int> cells;
  for (int number = 1; const std::vector<int>& row : grid) {
    if (std::ssize(row) != rules.columns()) {
      refuse("row " + std::to_string(number) + " from the top has " + std::to_string(row.size()) +
             " cells");
    }
    cells.insert(cells.end(), row.begin(), row.end());
    ++number;
  }
  return from_cells(cells, rules);
}

Board Board::from_stones(detail::WideBitboard first, detail::WideBitboard second,
                         const Rules& rules) {
  const std::size_t ply = detail::with_geometry(rules, [&]<class G>(const G& g) {
    using Word = typename G::Word;
    return moves_to_board(g, detail::as_word<Word>(first), detail::as_word<Word>(second)).size();
  });
  return {rules, ply % 2 == 0 ? BoardStones{first, second} : BoardStones{second, first}};
}

Position Board::to_position() const {
  if (rules_ != Rules()) {
    throw Error(ErrorCode::bad_rules, "a Position is of 7x6, and not of " + to_string(rules_));
  }
  return Position(*this);
}

std::vector<Cell> Board::stones(Player player) const {
  const auto game = detail::game_of(*this);
  return detail::cells_of(game.g, game.stones(player));
}

std::optional<Player> Board::at(Cell cell) const {
  return with_game(*this, [&](auto game) { return game.at(cell); });
}

int Board::height(int column) const {
  return with_game(*this, [&](auto game) { return game.height(column); });
}

bool Board::can_play(int column) const {
  return with_game(*this, [&](auto game) { return game.can_play(column); });
}

BoardColumnSet Board::legal_moves() const {
  return with_game(
      *this, [](auto game) { return detail::columns_of<BoardColumnSet>(game.g, game.playable()); });
}

BoardColumnSet Board::winning_moves() const {
  return with_game(*this, [](auto game) {
    return detail::columns_of<BoardColumnSet>(game.g, game.winning_moves());
  });
}

Board Board::after(int column) const {
  return {rules_, with_game(*this, [&](auto game) {
            const auto next = game.after(column);
            return BoardStones{next.mover, next.other};
          })};
}

void Board::undo(int column) {
  check_column(rules_, column, 0);
  const auto refuse = [&](const char* cause) {
    throw IllegalMoveError(
        ErrorCode::unreachable_board,
        "the last move was not in " + column_in_words(rules_, column) + ": " + cause);
  };
  if (height(column) == 0) refuse("it is empty");
  stones_ = with_game(*this, [&](auto game) {
    const auto stone = game.g.cell_mask(column, game.height(column) - 1);
    if ((stone & game.mover) != 0) refuse("its top stone is that of the side to move");
    try {
      if (!detail::can_be_last_move(game, stone)) refuse("no game ends that way");
    } catch (const IllegalBoardError&) {
      // The bounded search gave up, as it may late on a large board. A true last move must still go
      // back, and no score depends on the answer there.
    }
    return BoardStones{game.other ^ stone, game.mover};
  });
}

GameResult Board::result() const {
  return with_game(*this, [](auto game) { return game.result(); });
}

std::vector<Cell> Board::winning_line() const {
  const auto game = detail::game_of(*this);
  return detail::cells_of(game.g, game.winning_line());
}

std::vector<Cell> Board::winning_cells() const {
  const auto game = detail::game_of(*this);
  return detail::cells_of(game.g, detail::cells_in_lines(game.g, game.other));
}

Board Board::mirrored() const {
  return {rules_, with_game(*this, [](auto game) {
            return BoardStones{mirror(game.g, game.mover), mirror(game.g, game.other)};
          })};
}

std::array<std::uint64_t, 2> Board::key() const {
  const auto key = with_game(*this, [](auto game) { return detail::WideBitboard(game.key()); });
  return {key.low, key.high};
}

std::uint64_t Board::hash() const {
  return with_game(*this, [](auto game) { return game.hash(); });
}

std::vector<int> Board::find_moves() const {
  return with_game(*this, [](auto game) {
    return moves_to_board(game.g, game.stones(Player::first), game.stones(Player::second));
  });
}

Board::Grid Board::to_grid() const {
  const std::vector<int> cells = to_cells();
  Grid grid;
  for (auto row = cells.begin(); row != cells.end(); row += rules_.columns()) {
    grid.emplace_back(row, row + rules_.columns());
  }
  return grid;
}

std::string Board::to_diagram() const {
  std::string text;
  const auto end_cell = [&](int index) {
    text += (index + 1) % rules_.columns() == 0 ? '\n' : ' ';
  };
  for (int index = 0; const int cell : to_cells()) {
    text += ".XO"[cell];
    end_cell(index++);
  }
  for (int column = 0; column < rules_.columns(); ++column) {
    text += column_name(column, rules_);
    end_cell(column);
  }
  return text;
}

std::vector<int> Board::to_cells() const {
  return with_game(*this, [](auto game) {
    const auto first = game.stones(Player::first);
    const auto second = game.stones(Player::second);
    std::vector<int> cells;
    cells.reserve(game.g.cells);
    for (int row = game.g.rows - 1; row >= 0; --row) {
      for (int column = 0; column < game.g.columns; ++column) {
        const auto cell = game.g.cell_mask(column, row);
        cells.push_back(((first & cell) != 0 ? 1 : 0) + ((second & cell) != 0 ? 2 : 0));
      }
    }
    return cells;
  });
}

}  // namespace claimeven
