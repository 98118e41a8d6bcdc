#include "claimeven/review.hpp"

#include <algorithm>

#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/detail/solver/estimates.hpp"
#include "coach/line_reasons.hpp"
#include "coach/verdicts.hpp"
#include "coach/whole_review.hpp"

namespace claimeven {
namespace {

using detail::unlimited;
using Driver = detail::Driver<Board>;

/// The nodes for each step of the first pass over a game, which finds the short tactics.
constexpr std::uint64_t first_share = 256;

/// A pass gives a step this many times the nodes that the last gave it. Within a pass, each step
/// that fails divides the share by the same, as the positions before it are harder still.
constexpr std::uint64_t growth = 4;

/// Proves a game's moves from the end backwards, where each search finds much of its work in the
/// table. Every step can be cut short and taken up again.
class Reviewer {
 public:
  Reviewer(Solver& solver, BoardReview& game, const Limits& limits)
      : game_(game), prover_(detail::prover_for(solver, game.final_board.rules(), limits)) {
    for (const BoardMoveReview& move : game.moves) drivers_.emplace_back(prover_, move.board);
    drivers_.emplace_back(prover_, game.final_board);
  }

  /// Whether all is proven. It does not return to a step that met a limit.
  bool work_straight_through() { return pass(unlimited); }

  /// The same in passes of growing effort, so that no position out of reach takes all the time.
  /// What stays open gets a guess.
  bool work_in_passes() {
    bool complete = false;
    const std::optional<Limits> reserve = detail::prove_with_reserve(
        prover_, [&] { return complete = passes(); }, [&] { return !open_moves().empty(); });
    if (reserve) guess(*reserve);
    return complete;
  }

  void fill_in() {
    for (std::size_t index = game_.moves.size(); index-- > 0;) {
      BoardMoveReview& move = game_.moves[index];
      const Driver& driver = catch_up(index);
      move.score = to_bounds(driver.move_range(move.column));
      move.best_score = to_bounds(best_range(driver));
      move.verdict = proven_verdict(driver, move.column);
      move.severity = detail::proven_severity(move);
      move.at_stake = is_at_stake(driver);
      move.better_moves = better_moves(driver, move.column);
    }
  }

 private:
  [[nodiscard]] std::uint64_t node_limit() const {
    return prover_.limits().nodes.value_or(unlimited);
  }

  bool passes() {
    for (std::uint64_t share = first_share; !pass(share); share *= growth) {
      if (detail::is_interrupted(prover_.limits()) || prover_.nodes() >= node_limit()) return false;
    }
    return true;
  }

  /// The indices of those that need a guess.
  std::vector<std::size_t> open_moves() {
    std::vector<std::size_t> open;
    for (std::size_t index = game_.moves.size(); index-- > 0;) {
      const Driver& driver = catch_up(index);
      if (!proven_verdict(driver, game_.moves[index].column) &&
          detail::Estimates::are_needed(driver.move_ranges())) {
        open.push_back(index);
      }
    }
    return open;
  }

  /// The moves share the limits equally.
  void guess(const Limits& limits) {
    const std::vector<std::size_t> open = open_moves();
    Limits share = limits;
    share.nodes = limits.nodes.value() / open.size();
    for (auto left = std::ssize(open); const std::size_t index : open) {
      const auto now = std::chrono::steady_clock::now();
      if (limits.deadline) share.deadline = now + (std::max(now, *limits.deadline) - now) / left--;
      BoardMoveReview& move = game_.moves[index];
      const detail::Estimates estimates(prover_, move.board, drivers_[index].move_ranges(), share);
      const int best = estimates.suggested_move();
      move.guess = {estimates.expected(move.column), best, estimates.expected(best)};
    }
  }

  /// The driver before a move, told what is known of the position after it.
  Driver& catch_up(std::size_t index) {
    const Driver& after = drivers_[index + 1];
    const detail::Range known = after.position().is_over() ? after.range() : best_range(after);
    drivers_[index].assume_move(game_.moves[index].column, -known);
    return drivers_[index];
  }

  /// Runs a step within `share` nodes, and lowers the share if that was too little.
  template <class Step>
  bool attempt(std::uint64_t& share, const Step& step) {
    const std::uint64_t done = std::min(prover_.nodes(), node_limit());
    prover_.limit_nodes(done + std::min(share, node_limit() - done));
    if (step()) return true;
    share = std::max(first_share, share / growth);
    return false;
  }

  bool pass(std::uint64_t share) {
    std::uint64_t for_scores = share;
    std::uint64_t for_lines = share;
    std::uint64_t for_other_moves = share;
    bool complete = attempt(for_scores, [&] { return drivers_.back().solve(); });
    for (std::size_t index = game_.moves.size(); index-- > 0;) {
      BoardMoveReview& move = game_.moves[index];
      Driver& before = catch_up(index);
      complete &= attempt(for_scores, [&] { return before.solve(); });
      complete &= attempt(for_lines, [&] { return find_lines(move, before, drivers_[index + 1]); });
      complete &= attempt(for_other_moves, [&] { return weigh_other_moves(move.column, before); });
    }
    return complete;
  }

  static bool find_lines(BoardMoveReview& move, Driver& before, Driver& after) {
    if (before.move_range(move.column).upper >= before.range().lower) return true;
    return find_line(after, move.refutation) && find_line(before, move.best_line);
  }

  static bool find_line(Driver& driver, BoardExplainedLine& line) {
    if (!line.moves.empty() || !driver.range().is_exact()) return true;
    const std::optional<std::vector<int>> moves = driver.best_line();
    if (moves) line = {*moves, detail::explain_line(driver.position(), *moves)};
    return moves.has_value();
  }

  /// Finds the better moves, and whether any move gives the result away.
  static bool weigh_other_moves(int column, Driver& driver) {
    const detail::Range played = driver.move_range(column);
    const BoardColumnSet legal = driver.position().legal_moves();
    for (const int other : legal) {
      if (played.is_exact() && !driver.decide_move(other, played.upper + 1)) return false;
    }
    const std::optional<Outcome> outcome = to_bounds(driver.range()).outcome();
    return !outcome || std::ranges::all_of(legal, [&](int other) {
      return is_at_stake(driver).has_value() ||
             driver.decide_move(other, static_cast<int>(*outcome));
    });
  }

  BoardReview& game_;
  detail::Prover prover_;
  std::vector<Driver> drivers_;  ///< Before each move, and after the last.
};

void count(const BoardMoveReview& move, PlayerReview& player) {
  const std::array counters{&player.best, &player.inaccuracies, &player.mistakes, &player.blunders};
  ++*(move.verdict ? counters.at(static_cast<std::size_t>(*move.verdict)) : &player.unproven);
  ++player.moves;
  if (move.verdict && move.at_stake == true) ++player.at_stake;
  if (move.guess && move.guess->likely_mistake()) ++player.likely_mistakes;
}

std::optional<int> turning_point_of(const std::vector<BoardMoveReview>& moves) {
  for (auto index = static_cast<int>(moves.size()); index-- > 0;) {
    const BoardMoveReview& move = moves[index];
    if (move.verdict >= Verdict::mistake) return index;
    if (!move.verdict && move.score.lower.outcome() != move.best_score.upper.outcome()) break;
  }
  return std::nullopt;
}

BoardReview review_by(bool (Reviewer::*work)(), Solver& solver, const Rules& rules,
                      std::span<const int> moves, const Limits& limits) {
  BoardReview game{{Board(rules)}};
  game.complete = true;
  for (const int column : moves) {
    game.moves.push_back({{game.final_board}, column});
    game.moves.back().reasons = explain(game.final_board, column);
    game.final_board.play(column);
  }
  if (moves.empty()) return game;

  Reviewer reviewer(solver, game, limits);
  game.complete = (reviewer.*work)();
  reviewer.fill_in();
  for (const BoardMoveReview& move : game.moves) {
    count(move, move.board.to_move() == Player::first ? game.first : game.second);
  }
  game.turning_point = turning_point_of(game.moves);
  return game;
}

ExplainedLine to_standard(const BoardExplainedLine& line) {
  ExplainedLine standard{{}, line.reasons};
  for (const int column : line.moves) standard.moves.push_back(column);
  return standard;
}

/// From a complete review.
MoveReview to_standard(const BoardMoveReview& move) {
  ColumnSet better_moves;
  for (const int column : move.better_moves) better_moves.insert(column);
  return {{move.board.to_position()},
          move.column,
          move.score.lower,
          move.best_score.lower,
          move.verdict.value(),
          move.reasons,
          better_moves,
          to_standard(move.best_line),
          to_standard(move.refutation),
          move.severity.value(),
          move.at_stake.value()};
}

}  // namespace

BoardReview review(Solver& solver, const Rules& rules, std::span<const int> moves,
                   const Limits& limits) {
  const bool unbounded = rules == Rules() && !limits.deadline && !limits.nodes;
  return review_by(unbounded ? &Reviewer::work_straight_through : &Reviewer::work_in_passes, solver,
                   rules, moves, limits);
}

Review review(Solver& solver, std::span<const int> moves) {
  return review(solver, moves, {}).value();
}

std::optional<BoardReview> detail::whole_review(Solver& solver, const Rules& rules,
                                                std::span<const int> moves, const Limits& limits) {
  BoardReview game = review_by(&Reviewer::work_straight_through, solver, rules, moves, limits);
  return game.complete ? std::optional(std::move(game)) : std::nullopt;
}

std::optional<Review> review(Solver& solver, std::span<const int> moves, const Limits& limits) {
  const std::optional<BoardReview> game = detail::whole_review(solver, {}, moves, limits);
  if (!game) return std::nullopt;
  Review standard{
      {game->final_board.to_position()}, {}, game->first, game->second, game->turning_point, true};
  for (const BoardMoveReview& move : game->moves) standard.moves.push_back(to_standard(move));
  return standard;
}

}  // namespace claimeven
