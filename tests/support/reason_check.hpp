// Confirms reasons on the plain board, by playing them out. It shares no logic with the library.
#pragma once

#include <unordered_map>
#include <vector>

#include "claimeven/reasons.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {

class ReasonCheck {
 public:
  using Board = PlainBoard;

  ReasonCheck(const Board& before, int column)
      : before_(before),
        after_(before.after(column)),
        played_(landing(before, column)),
        player_(1 + before.ply() % 2) {}

  bool confirms(const Reason& reason) {
    const std::vector<Cell>& cells = reason.cells;
    if (cells.empty()) return false;
    const auto all = [&](const auto& test) { return std::ranges::all_of(cells, test); };
    switch (reason.kind) {
      case ReasonKind::wins_at_once:
        return after_.won() && cells.size() >= 4 && all([&](Cell cell) {
                 return after_.at(cell.column, cell.row) == player_ &&
                        completes(after_, cell, player_);
               });
      case ReasonKind::missed_win:
        return !after_.won() && all([&](Cell cell) { return wins_now(before_, cell); });
      case ReasonKind::must_block:
        return cells == std::vector{played_} && completes(before_, played_, 3 - player_) &&
               every_move(before_, [&](int other, const Board& next) {
                 return other == played_.column || (!next.won() && wins_now(next, played_));
               });
      case ReasonKind::missed_block:
        return all([&](Cell cell) {
          return landing(before_, cell.column) == cell && wins_now(after_, cell);
        });
      case ReasonKind::under_threat:
        return cells == std::vector{Cell{played_.column, played_.row + 1}} &&
               wins_now(after_, cells[0]);
      case ReasonKind::double_threat:
        return cells.size() >= 2 && all([&](Cell cell) { return is_threat(cell); }) &&
               every_move(after_, [&](int /*reply*/, const Board& next) {
                 return std::ranges::any_of(cells, [&](Cell cell) { return wins_now(next, cell); });
               });
      case ReasonKind::forcing_sequence:
        return cells.size() >= 5 && cells[0] == played_ && is_forced(cells);
      case ReasonKind::odd_threat:
      case ReasonKind::even_threat:
        return all([&](Cell cell) {
                 return is_threat(cell) &&
                        (cell.row % 2 == 0) == (reason.kind == ReasonKind::odd_threat);
               }) &&
               wins_by_following_up(after_);
    }
    return false;
  }

  /// Whether the move deserves one of the reasons that one ply shows.
  [[nodiscard]] bool ends_the_game_soon() const {
    return after_.won() ||
           !every_move(after_, [](int /*reply*/, const Board& next) { return !next.won(); });
  }

 private:
  static Cell landing(const Board& board, int column) {
    int row = 0;
    while (board.at(column, row) != 0) ++row;
    return {column, row};
  }

  static bool completes(const Board& board, Cell cell, int player) {
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int run = 1;
      for (const int way : {1, -1}) {
        for (int i = way; board.at(cell.column + i * right, cell.row + i * up) == player; i += way)
          ++run;
      }
      if (run >= 4) return true;
    }
    return false;
  }

  static bool wins_now(const Board& board, Cell cell) {
    return board.can_play(cell.column) && landing(board, cell.column) == cell &&
           board.after(cell.column).won();
  }

  template <class Test>
  static bool every_move(const Board& board, const Test& test) {
    for (int column = 0; column < Standard::columns; ++column) {
      if (board.can_play(column) && !test(column, board.after(column))) return false;
    }
    return true;
  }

  [[nodiscard]] bool is_threat(Cell cell) const {
    return after_.at(cell.column, cell.row) == 0 && completes(after_, cell, player_);
  }

  /// Each reply is the only move that does not lose at once, or else all do.
  [[nodiscard]] bool is_forced(const std::vector<Cell>& cells) const {
    Board board = before_;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Cell cell = cells[i];
      if (!board.can_play(cell.column) || landing(board, cell.column) != cell) return false;
      const bool forced = i % 2 == 0 || every_move(board, [&](int other, const Board& next) {
                            return !next.won() && (other == cell.column || wins_now(next, cell));
                          });
      if (!forced) return false;
      board = board.after(cell.column);
    }
    return board.won() && cells.size() % 2 == 1;
  }

  /// The follower may only win at once, answer on top, or take a cell that was playable at the
  /// start after the opponent has taken another such.
  bool wins_by_following_up(const Board& board) {
    if (board.over()) return board.won();
    if (const auto known = followed_.find(board.id()); known != followed_.end())
      return known->second;
    return followed_[board.id()] = every_move(board, [&](int attack, const Board& next) {
             if (next.over()) return false;
             if (!every_move(next, [](int /*answer*/, const Board& end) { return !end.won(); }))
               return true;
             const bool base = landing(board, attack) == landing(after_, attack);
             return !every_move(next, [&](int answer, const Board& answered) {
               const bool allowed =
                   answer == attack || (base && landing(next, answer) == landing(after_, answer));
               return !(allowed && wins_by_following_up(answered));
             });
           });
  }

  Board before_;
  Board after_;
  Cell played_;
  int player_;
  std::unordered_map<std::uint64_t, bool> followed_;
};

}  // namespace claimeven::testing
