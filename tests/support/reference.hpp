// The game on a plain array, and brute force on top of it. It shares no logic with the library.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>

namespace claimeven::testing {

template <class G>
class PlainBoard {
 public:
  PlainBoard() = default;
  explicit PlainBoard(std::span<const int> moves) {
    for (const int column : moves) *this = after(column);
  }

  [[nodiscard]] int ply() const { return ply_; }
  [[nodiscard]] bool won() const { return won_; }
  [[nodiscard]] bool over() const { return won_ || ply_ == G::columns * G::rows; }
  [[nodiscard]] bool can_play(int column) const { return !over() && heights_[column] < G::rows; }

  /// 0, 1 or 2; 0 outside the board.
  [[nodiscard]] int at(int column, int row) const {
    const bool inside = column >= 0 && column < G::columns && row >= 0 && row < G::rows;
    return inside ? cells_[column][row] : 0;
  }

  [[nodiscard]] PlainBoard after(int column) const {
    PlainBoard next = *this;
    const int row = next.heights_[column]++;
    const int player = 1 + next.ply_++ % 2;
    next.cells_[column][row] = static_cast<std::uint8_t>(player);
    for (const auto& [right, up] : {std::pair{1, 0}, {0, 1}, {1, 1}, {1, -1}}) {
      int run = 1;
      for (int i = 1; at(column + i * right, row + i * up) == player; ++i) ++run;
      for (int i = 1; at(column - i * right, row - i * up) == player; ++i) ++run;
      next.won_ |= run >= 4;
    }
    // A column is a number in bijective base 2.
    next.id_ += (static_cast<std::uint64_t>(player) << row) << (8 * column);
    return next;
  }

  /// Different for different boards.
  [[nodiscard]] std::uint64_t id() const { return id_; }

  /// For the side to move, once the game is over: a win is worth 1, plus 1 for each further pair
  /// of cells left empty.
  [[nodiscard]] int final_score() const {
    return won_ ? -(1 + (G::columns * G::rows - ply_) / 2) : 0;
  }

 private:
  std::array<std::array<std::uint8_t, G::rows>, G::columns> cells_{};
  std::array<std::uint8_t, G::columns> heights_{};
  std::uint64_t id_ = 0;
  int ply_ = 0;
  bool won_ = false;
};

/// Textbook alpha-beta with a map of bounds, for positions with too much left to enumerate.
template <class G>
class PlainSolver {
 public:
  int solve(const PlainBoard<G>& board) {
    if (bounds_.size() > 4'000'000) bounds_.clear();
    int score = 0;
    if (reaches(board, 0)) {
      while (reaches(board, score + 1)) ++score;
    } else {
      for (score = -1; !reaches(board, score);) --score;
    }
    return score;
  }

 private:
  bool reaches(const PlainBoard<G>& board, int target) {
    if (board.over()) return board.final_score() >= target;
    for (int column = 0; column < G::columns; ++column) {
      if (board.can_play(column) && board.after(column).won()) {
        return -board.after(column).final_score() >= target;
      }
    }
    if (target > (G::columns * G::rows - board.ply()) / 2) return false;
    auto& [lower, upper] = bounds_.try_emplace(board.id(), -99, 99).first->second;
    if (lower >= target || upper < target) return lower >= target;
    for (int i = 0; i < G::columns; ++i) {
      const int column = G::columns / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2);
      if (board.can_play(column) && !reaches(board.after(column), 1 - target)) {
        lower = target;
        return true;
      }
    }
    upper = target - 1;
    return false;
  }

  std::unordered_map<std::uint64_t, std::pair<int, int>> bounds_;
};

}  // namespace claimeven::testing
