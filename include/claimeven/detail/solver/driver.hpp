// From yes-or-no searches to scores, moves and lines.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <utility>

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/search/tuning.hpp"
#include "claimeven/position.hpp"

namespace claimeven::detail {

/// The node of a position that is not over, and whose side to move cannot win at once.
template <class G>
constexpr Node node_of(const BasicPosition<G>& position) {
  const Player mover = position.to_move();
  return make_node<G>(position.stones(mover), position.stones(opponent(mover)));
}

/// What the next two plies show of a score. If that is not exact, the position's node has a move.
template <class G>
constexpr Range range_without_search(const BasicPosition<G>& position) {
  const int ply = position.ply();
  const auto exactly = [](int score) { return Range{score, score}; };
  if (position.is_over()) {
    return exactly(position.result() == GameResult::draw ? 0 : -win_at<G>(ply - 1));
  }
  if (!position.winning_moves().empty()) return exactly(win_at<G>(ply));
  if (node_of(position).moves == 0) return exactly(-win_at<G>(ply + 1));
  return {-win_at<G>(ply + 3), win_at<G>(ply + 2)};
}

constexpr bool is_settled(Range range, bool weak) {
  return range.lower >= range.upper || (weak && (range.lower > 0 || range.upper < 0));
}

/// The next target to try, above range.lower and at most range.upper.
///
/// A search for an extreme target is shallow, since it asks only for a quick win. So targets move
/// in from both ends, which deepens the search step by step, and then out from zero.
template <class G>
constexpr int next_target(Range range, int ply) {
  const auto [lower, upper] = range;
  const int edge =
      uses(tuning::Technique::deepening)
          ? std::max(tuning::near_zero, (G::cells - ply) / 2 - tuning::deepening_stones)
          : infinity;
  if (upper > edge && upper >= -lower) {
    return std::max(lower + 1, upper + 1 - tuning::deepening_step);
  }
  if (lower < -edge) return std::min(upper, lower + tuning::deepening_step);
  return std::clamp(1, lower + 1, upper);
}

/// Works on one position, and holds what is proven of it. A step that returns false or nothing has
/// met a limit; the ranges still hold.
template <class G>
class Driver {
 public:
  using MoveRanges = std::array<std::optional<Range>, G::columns>;

  Driver(Prover& prover, const BasicPosition<G>& position)
      : prover_(prover),
        position_(position),
        range_(range_without_search(position) & from_book(position)) {}

  [[nodiscard]] const BasicPosition<G>& position() const { return position_; }
  [[nodiscard]] Range range() const { return range_; }

  /// What is proven of a legal move, for the player who makes it.
  [[nodiscard]] Range move_range(int column) const {
    const Range plain = -range_without_search(position_.after(column));
    const Range proven = move_ranges_[column];
    return {std::max(plain.lower, proven.lower),
            std::min({plain.upper, proven.upper, range_.upper})};
  }

  [[nodiscard]] MoveRanges move_ranges() const {
    MoveRanges ranges;
    for (const int column : position_.legal_moves()) ranges[column] = move_range(column);
    return ranges;
  }

  /// Takes note of what has been proven of a legal move.
  void assume_move(int column, Range proven) {
    Range& range = move_ranges_[column];
    range = range & proven;
    range_.lower = std::max(range_.lower, range.lower);
    if (position_ == position_.mirrored()) move_ranges_[G::columns - 1 - column] = range;
  }

  bool solve(bool weak = false) {
    while (!is_settled(range_, weak)) {
      const int target = next_target<G>(range_, position_.ply());
      const std::optional<Proof> proof = prover_.prove(node_of(position_), target);
      if (!proof) return false;
      range_ = range_ & Range::from(proof->bound, target);
      if (proof->bound >= target) move_ranges_[column_of(proof->move)].lower = proof->bound;
    }
    return true;
  }

  /// The position comes first: its score caps every move's, and settles a best one.
  bool solve_moves(bool weak = false) {
    look_up_moves();
    bool going = solve(weak);
    for (const int column : position_.legal_moves()) {
      while (going && !is_settled(move_range(column), weak)) {
        going = test_move(column, 1 - next_target<G>(-move_range(column), position_.ply() + 1));
      }
    }
    return going;
  }

  /// Finds out whether a legal move's score reaches `target`, unless that is known.
  bool decide_move(int column, int target) {
    look_up_moves();
    return move_range(column).decides(target) || test_move(column, target);
  }

  /// The moves with the top score.
  std::optional<ColumnSet> best_moves() {
    look_up_moves();
    if (!solve()) return std::nullopt;
    ColumnSet best;
    for (const int column : position_.legal_moves()) {
      const int score = range_.lower;
      if (!decide_move(column, score)) return std::nullopt;
      if (move_range(column).lower == score) best.insert(column);
    }
    return best;
  }

  /// A move with the top score. The game is not over.
  std::optional<int> best_move() {
    look_up_moves();
    if (!solve()) return std::nullopt;
    for (const int column : position_.legal_moves()) {
      if (move_range(column).lower == range_.lower) return column;
    }
    const std::optional<Proof> proof = prover_.prove(node_of(position_), range_.lower);
    if (!proof) return std::nullopt;
    if (proof->bound < range_.lower)
      throw BookError(ErrorCode::book_damaged, "the book holds a wrong score");
    return column_of(proof->move);
  }

  /// Best moves to the end of the game. The score is known all the way, so each takes one search.
  std::optional<MoveList> best_line() {
    MoveList line;
    if (position_.is_over()) return line;
    std::optional<int> column = best_move();
    BasicPosition<G> position = position_;
    for (Range range = -range_; column; range = -range) {
      line.push_back(*column);
      position.play(*column);
      if (position.is_over()) return line;
      Driver next(prover_, position);
      next.range_ = range;
      column = next.best_move();
    }
    return std::nullopt;
  }

 private:
  [[nodiscard]] Range from_book(const BasicPosition<G>& position) const {
    if (!prover_.book().reaches(position.ply())) return {};
    const Player mover = position.to_move();
    return prover_.book().find(position.stones(mover), position.stones(opponent(mover)));
  }

  void look_up_moves() {
    if (std::exchange(looked_up_, true) || !prover_.book().reaches(position_.ply() + 1)) return;
    for (const int column : position_.legal_moves()) {
      const Range range = move_ranges_[column];
      if (range.lower < range.upper) assume_move(column, -from_book(position_.after(column)));
    }
  }

  /// Finds out whether a move's score reaches `target`.
  bool test_move(int column, int target) {
    const std::optional<Proof> proof = prover_.prove(node_of(position_.after(column)), 1 - target);
    if (!proof) return false;
    assume_move(column, Range::from(-proof->bound, target));
    return true;
  }

  Prover& prover_;
  BasicPosition<G> position_;
  Range range_;
  std::array<Range, G::columns> move_ranges_{};
  bool looked_up_ = false;
};

}  // namespace claimeven::detail
