// From yes-or-no searches to scores, moves and lines.
#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <type_traits>
#include <utility>

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
#include "claimeven/detail/solver/targets.hpp"
#include "claimeven/position.hpp"

namespace claimeven::detail {

constexpr Bounds to_bounds(Range range) { return {Score(range.lower), Score(range.upper)}; }

/// Works on one position, and holds what is proven of it. A step that returns false or nothing has
/// met a limit; the ranges still hold.
template <PositionOrBoard P>
class Driver {
 public:
  using Columns = typename P::Columns;
  using Line = typename P::Moves;
  static constexpr int max_columns =
      std::is_same_v<P, Board> ? Rules::max_columns : Position::columns;
  using MoveRanges = std::array<std::optional<Range>, max_columns>;

  Driver(Prover& prover, const P& position)
      : prover_(prover),
        position_(position),
        range_(range_without_search(position) & from_book(position)) {}

  [[nodiscard]] const P& position() const { return position_; }
  [[nodiscard]] Range range() const { return range_; }

  /// What is proven of a legal move, for the player who makes it.
  [[nodiscard]] Range move_range(int column) const {
    const Range plain = -range_without_search(position_.after(column));
    return plain & move_ranges_[column] & Range{-infinity, range_.upper};
  }

  [[nodiscard]] MoveRanges move_ranges() const {
    MoveRanges ranges;
    for (const int column : position_.legal_moves()) ranges[column] = move_range(column);
    return ranges;
  }

  /// Makes the prover's reports of progress be about this position. It must then stay where it is
  /// for as long as the prover works.
  Driver& reported(bool every_move = false) {
    prover_.describe_progress_by(
        [this, every_move](SearchResult& so_far) { describe(so_far, every_move); });
    return *this;
  }

  /// Proves what the options ask for, as far as the prover's limits allow.
  BasicSearchResult<P> search(const SearchOptions& options) {
    reported(options.every_move);
    BasicSearchResult<P> result;
    result.complete = options.every_move ? solve_moves(options.weak) : solve(options.weak);
    describe(result, options.every_move);
    result.nodes = prover_.nodes();
    result.elapsed = prover_.elapsed();
    return result;
  }

  /// Writes the bounds into a result: those of the moves too, if they are wanted and it has room.
  template <class Shape>
  void describe(BasicSearchResult<Shape>& result, bool every_move) const {
    result.score = to_bounds(range_);
    if (!every_move) return;
    const int columns = position_.rules().columns();
    if constexpr (std::is_same_v<Shape, Board>) result.moves.resize(columns);
    if (columns > std::ssize(result.moves)) return;
    for (const int column : position_.legal_moves())
      result.moves[column] = to_bounds(move_range(column));
  }

  /// Takes note of what has been proven of a legal move.
  void assume_move(int column, Range proven) {
    Range& range = move_ranges_[column];
    range = range & proven;
    range_ = range_ & Range{range.lower, infinity};
    if (position_ == position_.mirrored())
      move_ranges_[position_.rules().columns() - 1 - column] = range;
  }

  /// Gives the move of the book's strategy, if there is one, and takes note of its bound.
  std::optional<int> follow_strategy() {
    const std::optional<StrategyMove> move = prover_.book().strategy_move(Board(position_));
    if (!move) return std::nullopt;
    if (move_range(move->column).upper < move->target) {
      throw BookError(ErrorCode::book_damaged, "the strategy holds a wrong move");
    }
    assume_move(move->column, {move->target, infinity});
    return move->column;
  }

  /// Finds out whether the score reaches `target`.
  bool test(int target) {
    const std::optional<ColumnProof> proof = prover_.prove(position_, target);
    if (!proof) return false;
    range_ = range_ & Range::from(proof->bound, target);
    if (proof->bound >= target) move_ranges_[proof->column].lower = proof->bound;
    return true;
  }

  bool solve(bool weak = false) {
    Targets targets(prover_.engine().network(), position_);
    while (!is_settled(range_, weak)) {
      if (!test(targets.next(range_, weak))) return false;
    }
    return true;
  }

  /// The position's score caps every move's, and settles a best one, so it comes before them. Only
  /// the quick ends come earlier still, as the position may take all that a limit allows.
  bool solve_moves(bool weak = false) {
    look_up_moves();
    bool going = solve_quick_ends(weak) && solve(weak);
    for (const int column : position_.legal_moves()) going = going && solve_move(column, weak);
    return going;
  }

  /// Proves the score of a legal move.
  bool solve_move(int column, bool weak = false) {
    look_up_moves();
    Targets targets(prover_.engine().network(), position_.after(column));
    while (!is_settled(move_range(column), weak)) {
      if (!test_move(column, 1 - targets.next(-move_range(column), weak))) return false;
    }
    return true;
  }

  /// Finds out whether a legal move's score reaches `target`, unless that is known.
  bool decide_move(int column, int target) {
    look_up_moves();
    return move_range(column).decides(target) || test_move(column, target);
  }

  /// The moves with the top score.
  std::optional<Columns> best_moves() {
    look_up_moves();
    if (!solve()) return std::nullopt;
    Columns best;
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
    const std::optional<ColumnProof> proof = prover_.prove(position_, range_.lower);
    if (!proof) return std::nullopt;
    if (proof->bound < range_.lower)
      throw BookError(ErrorCode::book_damaged, "the book holds a wrong score");
    return proof->column;
  }

  /// Best moves to the end of the game. The score is known all the way, so each takes one search.
  std::optional<Line> best_line() {
    Line line;
    if (position_.is_over()) return line;
    std::optional<int> column = best_move();
    P position = position_;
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
  [[nodiscard]] Range from_book(const P& position) const {
    if (prover_.book().empty()) return {};
    return prover_.book().find(position.rules(), Unchecked::stones(position));
  }

  void look_up_moves() {
    if (std::exchange(looked_up_, true) || prover_.book().empty()) return;
    for (const int column : position_.legal_moves()) {
      const Range range = move_ranges_[column];
      if (range.lower < range.upper) assume_move(column, -from_book(position_.after(column)));
    }
  }

  /// Looks for a win within the first step of deepening, and else scores the moves that lose so
  /// soon.
  bool solve_quick_ends(bool weak) {
    const Range widest = range_without_search(position_);
    const int win = Targets::from_above(widest);
    const int target = Targets::from_below(widest);
    if (is_settled(range_, weak) || target >= -tuning::near_zero) return true;
    if (!range_.decides(win) && !test(win)) return false;
    if (range_.lower >= win) return true;
    return std::ranges::all_of(position_.legal_moves(), [&](int column) {
      if (is_settled(move_range(column), weak)) return true;
      return decide_move(column, target) &&
             (move_range(column).lower >= target || solve_move(column, weak));
    });
  }

  /// Finds out whether a move's score reaches `target`.
  bool test_move(int column, int target) {
    const std::optional<ColumnProof> proof = prover_.prove(position_.after(column), 1 - target);
    if (!proof) return false;
    assume_move(column, Range::from(-proof->bound, target));
    return true;
  }

  Prover& prover_;
  P position_;
  Range range_;
  std::array<Range, max_columns> move_ranges_{};
  bool looked_up_ = false;
};

}  // namespace claimeven::detail
