// Confirms reasons on the plain board, by playing them out. It shares no logic with the library.
#pragma once

#include <functional>
#include <regex>
#include <vector>

#include "claimeven/reasons.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {

class ReasonCheck {
 public:
  using Board = PlainBoard;

  /// A trusted score of the position that some columns lead to from the one before the move.
  using ScoreAfter = std::function<int(const std::vector<int>&)>;

  /// Without `score_after`, a reason's line is scored by plain alpha-beta.
  ReasonCheck(const Board& before, int column, ScoreAfter score_after = {})
      : score_after_(std::move(score_after)),
        before_(before),
        after_(before.after(column)),
        played_(landing(before, column)),
        player_(1 + before.ply() % 2) {}

  bool confirms(const Reason& reason) {
    const std::vector<Cell>& cells = reason.cells;
    if (cells.empty() || !text_holds(reason)) return false;
    const auto all = [&](const auto& test) { return std::ranges::all_of(cells, test); };
    switch (reason.kind) {
      case ReasonKind::wins_at_once:
        return after_.won() && std::ssize(cells) >= before_.rules().connect() &&
               all([&](Cell cell) {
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
               }) &&
               !every_move(before_, [](int /*other*/, const Board& next) { return can_win(next); });
      case ReasonKind::under_threat:
        return cells == std::vector{Cell{played_.column, played_.row + 1}} &&
               wins_now(after_, cells[0]);
      case ReasonKind::double_threat:
        return cannot_stop(after_, cells);
      case ReasonKind::forcing_sequence:
        return cells[0] == played_ && is_forced(before_, cells);
      case ReasonKind::cannot_block:
        return cannot_stop(before_, cells);
      case ReasonKind::no_waiting_move:
        return is_zugzwang(before_, cells);
      case ReasonKind::leads_to_double_threat:
        return follows(reason.line, 1, [&](const Board& end) { return cannot_stop(end, cells); });
      case ReasonKind::leads_to_forcing_sequence:
        return follows(reason.line, 0, [&](const Board& end) { return is_forced(end, cells); });
      case ReasonKind::leads_to_zugzwang:
        return follows(reason.line, 1, [&](const Board& end) { return is_zugzwang(end, cells); });
      case ReasonKind::odd_threat:
      case ReasonKind::even_threat:
        return all([&](Cell cell) {
                 return is_threat(after_, cell, player_) &&
                        (cell.row % 2 == 0) == (reason.kind == ReasonKind::odd_threat);
               }) &&
               wins_by_following_up(after_);
    }
    return false;
  }

  /// Whether the move deserves one of the reasons that one ply shows.
  [[nodiscard]] bool ends_the_game_soon() const { return after_.won() || can_win(after_); }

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
      if (run >= board.rules().connect()) return true;
    }
    return false;
  }

  static bool wins_now(const Board& board, Cell cell) {
    return board.can_play(cell.column) && landing(board, cell.column) == cell &&
           board.after(cell.column).won();
  }

  template <class Test>
  static bool every_move(const Board& board, const Test& test) {
    for (int column = 0; column < board.rules().columns(); ++column) {
      if (board.can_play(column) && !test(column, board.after(column))) return false;
    }
    return true;
  }

  static bool can_win(const Board& board) {
    return !every_move(board, [](int /*column*/, const Board& next) { return !next.won(); });
  }

  static bool is_threat(const Board& board, Cell cell, int player) {
    return cell.row < board.rules().rows() && board.at(cell.column, cell.row) == 0 &&
           completes(board, cell, player);
  }

  /// The cells are threats already, and one of them wins whatever the side to move does.
  static bool cannot_stop(const Board& board, const std::vector<Cell>& cells) {
    const auto threatens = [&](Cell cell) { return is_threat(board, cell, 2 - board.ply() % 2); };
    const auto is_playable = [&](Cell cell) { return landing(board, cell.column) == cell; };
    return !board.over() && cells.size() >= 2 && std::ranges::all_of(cells, threatens) &&
           std::ranges::any_of(cells, is_playable) &&
           every_move(board, [&](int /*reply*/, const Board& next) {
             return std::ranges::any_of(cells, [&](Cell cell) { return wins_now(next, cell); });
           });
  }

  /// The side to move would be safe if it could pass, and the cells win after each of its moves.
  static bool is_zugzwang(const Board& board, const std::vector<Cell>& cells) {
    std::vector<Cell> above;
    return every_move(board,
                      [&](int column, const Board& next) {
                        above.push_back(landing(next, column));
                        return !is_threat(board, landing(board, column), 2 - board.ply() % 2) &&
                               wins_now(next, above.back());
                      }) &&
           above == cells;
  }

  int score_after(const std::vector<int>& columns) {
    if (score_after_) return score_after_(columns);
    Board board = before_;
    for (const int column : columns) board = board.after(column);
    return reference_.solve(board);
  }

  /// The line starts with the move, which wins, and both sides keep the score to its end. There,
  /// the opponent is to move if `parity` is 1, and the test holds.
  template <class Test>
  bool follows(const std::vector<Cell>& line, std::size_t parity, const Test& test) {
    if (line.empty() || line[0] != played_ || line.size() % 2 != parity) return false;
    const int score = -score_after({played_.column});
    Board board = before_;
    std::vector<int> columns;
    for (const Cell cell : line) {
      if (!board.can_play(cell.column) || landing(board, cell.column) != cell) return false;
      board = board.after(cell.column);
      columns.push_back(cell.column);
      if (score_after(columns) != (columns.size() % 2 == 0 ? score : -score)) return false;
    }
    return score > 0 && test(board);
  }

  /// What the text says of the deciding threat, and of how much later the end comes.
  [[nodiscard]] bool text_holds(const Reason& reason) const {
    static const std::regex threat(R"((keeps|makes|prepares) the threat at ([a-p])(\d+))");
    static const std::regex later(R"((one|\d+) moves? later)");
    std::smatch match;
    if (std::regex_search(reason.text, match, later) &&
        (match[1] == "one" ? 1 : std::stoul(match[1])) != reason.line.size() / 2) {
      return false;
    }
    if (!std::regex_search(reason.text, match, threat)) return true;
    const Cell cell{match.str(2)[0] - 'a', std::stoi(match[3]) - 1};
    Board board = before_;
    std::string told = "keeps";
    for (std::size_t ply = 0; !is_threat(board, cell, player_); ++ply) {
      if (ply == reason.line.size()) return false;
      board = board.after(reason.line[ply].column);
      told = ply == 0 ? "makes" : "which " + to_string(reason.line[ply]) + " makes";
    }
    return (match[1] == told || (match[1] == "prepares" && told.starts_with("which"))) &&
           reason.text.find(told) != std::string::npos &&
           std::ranges::count(reason.cells, cell) == 1;
  }

  /// Each reply is the only move that does not lose at once, or else all do.
  static bool is_forced(Board board, const std::vector<Cell>& cells) {
    for (std::size_t i = 0; i < cells.size(); ++i) {
      const Cell cell = cells[i];
      if (!board.can_play(cell.column) || landing(board, cell.column) != cell) return false;
      const bool forced = i % 2 == 0 || every_move(board, [&](int other, const Board& next) {
                            return !next.won() && (other == cell.column || wins_now(next, cell));
                          });
      if (!forced) return false;
      board = board.after(cell.column);
    }
    return board.won() && cells.size() >= 5 && cells.size() % 2 == 1;
  }

  /// The follower may only win at once, answer on top, or take a cell that was playable at the
  /// start after the opponent has taken another such.
  bool wins_by_following_up(const Board& board) {
    if (board.over()) return board.won();
    if (const auto known = followed_.find(board.id()); known != followed_.end())
      return known->second;
    return followed_[board.id()] = every_move(board, [&](int attack, const Board& next) {
             if (next.over()) return false;
             if (can_win(next)) return true;
             const bool base = landing(board, attack) == landing(after_, attack);
             return !every_move(next, [&](int answer, const Board& answered) {
               const bool allowed =
                   answer == attack || (base && landing(next, answer) == landing(after_, answer));
               return !(allowed && wins_by_following_up(answered));
             });
           });
  }

  ScoreAfter score_after_;
  PlainSolver reference_;
  Board before_;
  Board after_;
  Cell played_;
  int player_;
  Board::Map<bool> followed_;
};

}  // namespace claimeven::testing
