// The expected results of moves that a limit leaves unproven.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <chrono>
#include <optional>
#include <tuple>

#include "claimeven/detail/solver/best_moves.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/guess.hpp"

namespace claimeven::detail {

/// Estimates get a quarter of each limit, and no more than this.
inline constexpr std::uint64_t most_estimating_nodes = 2'000'000;
inline constexpr std::chrono::milliseconds most_estimating_time{2000};

/// And after the work is cancelled, this.
inline constexpr std::uint64_t last_estimating_nodes = 10'000;

/// The tree's results are means over moves that are not all best. So they lie too near a half, the
/// more so the more looks they rest on, and they flatter the move, as the opponent's reply is the
/// first to be averaged. This undoes both, as fitted to `claimeven-arena estimates` on random
/// positions of 8x7 and 7x6.
constexpr int calibrated(Guess guess) {
  const int stretch = 115 + 11 * static_cast<int>(std::bit_width(std::min(guess.looks, 255U)));
  return chance_of(log_odds_of(guess.result) * stretch / 100 - network::output_one / 5);
}

/// Calls `prove()`, which tells whether all is proven, within the prover's limits less a reserve.
/// If `needs_estimates()` then, this gives the limits for those. Otherwise the proof gets that too.
template <class Prove, class NeedsEstimates>
std::optional<Limits> prove_with_reserve(Prover& prover, const Prove& prove,
                                         const NeedsEstimates& needs_estimates) {
  using Clock = std::chrono::steady_clock;
  const Limits whole = prover.limits();
  Limits most = whole;
  const std::uint64_t reserve =
      std::min(whole.nodes.value_or(unlimited) / 4, most_estimating_nodes);
  if (most.nodes) *most.nodes -= reserve;
  if (most.deadline && *most.deadline > Clock::now()) {
    *most.deadline -=
        std::min<Clock::duration>((*most.deadline - Clock::now()) / 4, most_estimating_time);
  }
  prover.set_limits(most);
  const bool complete = prove();
  prover.set_limits(whole);
  if (complete) return std::nullopt;
  if (!needs_estimates()) {
    prove();
    return std::nullopt;
  }
  const bool cancelled = is_interrupted({.cancel = whole.cancel});
  return Limits{.deadline = whole.deadline,
                .nodes = cancelled ? std::min(reserve, last_estimating_nodes) : reserve,
                .cancel = cancelled ? nullptr : whole.cancel};
}

/// Of the legal moves of a position.
class Estimates {
 public:
  /// Whether the outcome of some move is not proven.
  static bool are_needed(std::span<const std::optional<Range>> ranges) {
    return std::ranges::any_of(ranges, is_open);
  }

  /// The game is not over. Whatever the limits, which include one on nodes, each move whose outcome
  /// is open gets one look.
  Estimates(Prover& prover, const Board& board, std::span<const std::optional<Range>> ranges,
            const Limits& limits)
      : legal_(board.legal_moves()) {
    for (const int column : legal_) {
      ranges_[column] = ranges[column].value();
      results_[column] = result_of(ranges_[column].lower);
      if (is_open(ranges[column])) open_.insert(column);
    }
    if (!open_.empty()) guess(prover, board, limits);
  }

  /// From 0 to 1: the estimate of a legal move, or its proven outcome.
  [[nodiscard]] double expected(int column) const {
    const int thousandths = (results_[column] * 1000 + certain / 2) / certain;
    return thousandths / 1000.0;
  }

  /// None unless the move is legal, and its outcome open.
  [[nodiscard]] std::optional<double> of(int column) const {
    return open_.contains(column) ? std::optional(expected(column)) : std::nullopt;
  }

  [[nodiscard]] int suggested_move() const {
    const auto worth = [&](int column) {
      return std::tuple(results_[column], ranges_[column].lower, ranges_[column].upper,
                        guesses_[column]);
    };
    return *best_by(legal_, worth).begin();
  }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  static bool is_open(const std::optional<Range>& range) {
    return range && !is_settled(*range, /*weak=*/true);
  }

  void guess(Prover& prover, const Board& board, const Limits& limits) {
    GuessTree tree(prover.engine().network(), board);
    for (const int column : open_) tree.look_at(column);
    const auto may_look = [&] {
      prover.report_progress();
      return tree.nodes() + tree.nodes_per_look() <= limits.nodes.value_or(0) &&
             !is_interrupted(limits);
    };
    for (bool learning = true; learning;) {
      learning = false;
      for (const int column : open_) {
        // A move that is in doubt gets up to five times the looks of one that is clear.
        const std::int64_t result = tree.guess(column).result;
        const std::int64_t looks = 1 + 16 * result * (certain - result) / certain / certain;
        for (int look = 0; look < looks && may_look(); ++look) learning |= tree.look_at(column);
      }
    }
    for (const int column : open_) {
      guesses_[column] = tree.guess(column).result;
      // A guess is never certain.
      results_[column] = std::clamp(calibrated(tree.guess(column)),
                                    result_of(ranges_[column].lower) + certain / 100,
                                    result_of(ranges_[column].upper) - certain / 100);
    }
    nodes_ = tree.nodes();
  }

  BoardColumnSet legal_;
  BoardColumnSet open_;
  std::array<Range, Rules::max_columns> ranges_{};
  std::array<int, Rules::max_columns> guesses_{};
  std::array<int, Rules::max_columns> results_{};
  std::uint64_t nodes_ = 0;
};

/// Solver::search, on one prover.
template <class P>
BasicSearchResult<P> search_as_asked(Prover& prover, const P& position,
                                     const SearchOptions& options) {
  Driver driver(prover, position);
  if (!options.estimate) return driver.search(options);

  const Board board(position);
  const SearchOptions of_moves{.weak = options.weak, .every_move = true};
  BasicSearchResult<P> result;
  const std::optional<Limits> reserve = prove_with_reserve(
      prover, [&] { return (result = driver.search(of_moves)).complete; },
      [&] { return Estimates::are_needed(driver.move_ranges()); });
  if (!result.complete && driver.follow_strategy()) driver.describe(result, true);
  if constexpr (std::same_as<P, Board>) result.estimates.resize(board.rules().columns());
  if (result.complete) return result;

  const Estimates estimates(prover, board, driver.move_ranges(), reserve.value_or(Limits{}));
  for (const int column : board.legal_moves()) result.estimates[column] = estimates.of(column);
  result.suggested_move = estimates.suggested_move();
  result.nodes += estimates.nodes();
  result.elapsed = prover.elapsed();
  return result;
}

}  // namespace claimeven::detail
