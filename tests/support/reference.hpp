// The game on a plain array, and brute force on top of it. It shares no logic with the library.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>

#include "claimeven/rules.hpp"

namespace claimeven::testing {

class PlainBoard {
 public:
  __extension__ using Id = unsigned __int128;
  struct IdHash {
    std::size_t operator()(Id id) const {
      return static_cast<std::size_t>(id) + static_cast<std::size_t>(id >> 64) * 1'000'003;
    }
  };
  template <class Value>
  using Map = std::unordered_map<Id, Value, IdHash>;

  explicit PlainBoard(std::span<const int> moves = {}, const Rules& rules = {}) : rules_(rules) {
    for (const int column : moves) *this = after(column);
  }

  [[nodiscard]] const Rules& rules() const { return rules_; }
  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] bool over() const { return won_ || ply_ == rules_.cells(); }
  [[nodiscard]] bool can_play(int column) const {
    return !over() && heights_[column] < rules_.rows();
  }

  /// 0, 1 or 2; 0 outside the board.
  [[nodiscard]] int at(int column, int row) const {
    const bool inside = column >= 0 && column < rules_.columns() && row >= 0 && row < rules_.rows();
    return inside ? cells_[column * rules_.rows() + row] : 0;
  }

  [[nodiscard]] PlainBoard after(int column) const {
    PlainBoard next = *this;
    const int row = next.heights_[column]++;
    const int player = 1 + next.ply_++ % 2;
    next.cells_[column * rules_.rows() + row] = static_cast<std::uint8_t>(player);
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int run = 1;
      for (int i = 1; at(column + i * right, row + i * up) == player; ++i) ++run;
      for (int i = 1; at(column - i * right, row - i * up) == player; ++i) ++run;
      next.won_ |= run >= rules_.connect();
    }
    // A column is a number in bijective base 2.
    next.id_ += static_cast<Id>(player) << (row + (rules_.rows() + 1) * column);
    return next;
  }

  /// Different for different positions of one board.
  [[nodiscard]] Id id() const { return id_; }

  /// For the side to move, once the game is over: a win is worth 1, plus 1 for each further pair
  /// of cells left empty.
  [[nodiscard]] int final_score() const { return won_ ? -(1 + (rules_.cells() - ply_) / 2) : 0; }

 private:
  Id id_ = 0;
  std::array<std::uint8_t, Rules::max_cells> cells_{};
  std::array<std::uint8_t, Rules::max_columns> heights_{};
  Rules rules_;
  bool won_ = false;
  int ply_ = 0;
};

/// Textbook alpha-beta with a map of bounds, for positions with too much left to enumerate.
class PlainSolver {
 public:
  int solve(const PlainBoard& board) {
    begin(board);
    int score = 0;
    // Lines of three come soon, however empty the board is, so the quickest wins are tried first.
    if (rules_.connect() == 3) {
      for (score = rules_.cells() / 2 + 1; score > 0 && !reaches(board, score); --score) {
        if (!reaches(board, 1 - score)) return -score;
      }
    } else if (reaches(board, 0)) {
      while (reaches(board, score + 1)) ++score;
    } else {
      for (score = -1; !reaches(board, score);) --score;
    }
    return score;
  }

  bool scores_at_least(const PlainBoard& board, int target) {
    begin(board);
    return reaches(board, target);
  }

 private:
  void begin(const PlainBoard& board) {
    if (bounds_.size() > 4'000'000 || rules_ != board.rules()) bounds_.clear();
    rules_ = board.rules();
  }

  bool reaches(const PlainBoard& board, int target) {
    if (board.over()) return board.final_score() >= target;
    const int columns = rules_.columns();
    for (int column = 0; column < columns; ++column) {
      if (board.can_play(column) && board.after(column).won()) {
        return -board.after(column).final_score() >= target;
      }
    }
    if (target > (rules_.cells() - board.ply()) / 2) return false;
    auto& [lower, upper] = bounds_.try_emplace(board.id(), -99, 99).first->second;
    if (lower >= target || upper < target) return lower >= target;
    for (int i = 0; i < columns; ++i) {
      const int column = columns / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
      if (board.can_play(column) && !reaches(board.after(column), 1 - target)) {
        lower = target;
        return true;
      }
    }
    upper = target - 1;
    return false;
  }

  Rules rules_;
  PlainBoard::Map<std::pair<int, int>> bounds_;
};

}  // namespace claimeven::testing
