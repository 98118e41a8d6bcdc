#include "coach/verdicts.hpp"

#include <algorithm>
#include <array>

namespace claimeven {
namespace {

/// A win or loss within this many moves is one that a careful player sees.
constexpr int near_moves = 3;

/// To pass over a near win, or to walk into a near loss, is major if it costs this many moves.
constexpr int major_cost = 2;

/// Of an inaccuracy.
Severity severity_of(const Board& board, Score move, Score best) {
  const bool lost = best.outcome() == Outcome::loss;
  const int nearest_end = (lost ? move : best).moves_to_end(board);
  const bool loses_at_once = lost && nearest_end == 1;
  const bool costly = nearest_end <= near_moves && best.value() - move.value() >= major_cost;
  return loses_at_once || costly ? Severity::major : Severity::minor;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"best", "inaccuracy", "mistake", "blunder"};
  const auto index = static_cast<std::size_t>(verdict);
  return index < names.size() ? names[index] : "unknown";
}

std::string_view to_string(Severity severity) {
  constexpr std::array<std::string_view, 4> names{"none", "minor", "major", "critical"};
  const auto index = static_cast<std::size_t>(severity);
  return index < names.size() ? names[index] : "unknown";
}

namespace detail {

Range best_range(const Driver<Board>& driver) {
  Range best{-infinity, -infinity};
  for (const int column : driver.position().legal_moves()) {
    const Range range = driver.move_range(column);
    best = {std::max(best.lower, range.lower), std::max(best.upper, range.upper)};
  }
  return best & driver.range();
}

BoardColumnSet better_moves(const Driver<Board>& driver, int column) {
  BoardColumnSet better;
  for (const int other : driver.position().legal_moves()) {
    if (driver.move_range(other).lower > driver.move_range(column).upper) better.insert(other);
  }
  return better;
}

std::optional<Verdict> proven_verdict(const Driver<Board>& driver, int column) {
  const Bounds move = to_bounds(driver.move_range(column));
  const auto is_no_better = [&](int other) {
    return other == column || driver.move_range(other).upper <= move.lower.value();
  };
  if (std::ranges::all_of(driver.position().legal_moves(), is_no_better)) return Verdict::best;
  const Bounds best = to_bounds(best_range(driver));
  if (!move.outcome() || !best.outcome() || move.upper >= best.lower) return std::nullopt;
  return verdict_of(move.upper, best.lower);
}

std::optional<bool> is_at_stake(const Driver<Board>& driver) {
  const Bounds best = to_bounds(best_range(driver));
  const BoardColumnSet legal = driver.position().legal_moves();
  bool all_keep_it = true;
  for (const int column : legal) {
    const Bounds move = to_bounds(driver.move_range(column));
    if (move.upper.outcome() < best.lower.outcome()) return true;
    all_keep_it = all_keep_it && move.lower.outcome() >= best.upper.outcome();
  }
  return all_keep_it || legal.size() == 1 ? std::optional(false) : std::nullopt;
}

std::optional<Severity> proven_severity(const BoardMoveReview& move) {
  if (!move.verdict) return std::nullopt;
  if (move.verdict == Verdict::best) return Severity::none;
  if (move.verdict != Verdict::inaccuracy) return Severity::critical;
  // Severity only grows as the two scores move apart, so the extremes tell whether it is settled.
  const Severity least = severity_of(move.board, move.score.upper, move.best_score.lower);
  const Severity most = severity_of(move.board, move.score.lower, move.best_score.upper);
  return least == most ? std::optional(least) : std::nullopt;
}

}  // namespace detail
}  // namespace claimeven
