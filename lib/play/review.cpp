#include "claimeven/review.hpp"

#include "solver/request.hpp"

namespace claimeven {
namespace {

using Driver = detail::Driver<Position>;

bool find_line(Driver& driver, ExplainedLine& line) {
  const std::optional<MoveList> moves = driver.best_line();
  if (!moves) return false;
  line.moves = *moves;
  if (!moves->empty()) line.reasons = explain(driver.position(), (*moves)[0]);
  return true;
}

/// Fills in all that needs a search. `after` has solved the position after the move.
bool grade(MoveReview& move, Driver& before, Driver& after) {
  before.assume_move(move.column, -after.range());
  if (!before.solve()) return false;
  move.score = Score(-after.range().lower);
  move.best_score = Score(before.range().lower);
  move.verdict = verdict_of(move.score, move.best_score);
  if (move.verdict == Verdict::best) return true;

  for (const int column : move.position.legal_moves()) {
    if (!before.decide_move(column, move.score.value() + 1)) return false;
    if (before.move_range(column).lower > move.score.value()) move.better_moves.insert(column);
  }
  return find_line(before, move.best_line) && find_line(after, move.refutation);
}

void count(const MoveReview& move, PlayerReview& player) {
  const std::array counters{&player.best, &player.inaccuracies, &player.mistakes, &player.blunders};
  ++*counters.at(static_cast<std::size_t>(move.verdict));
  ++player.moves;
}

}  // namespace

std::string_view to_string(Verdict verdict) {
  constexpr std::array<std::string_view, 4> names{"best", "inaccuracy", "mistake", "blunder"};
  const auto index = static_cast<std::size_t>(verdict);
  return index < names.size() ? names[index] : "unknown";
}

Review review(Solver& solver, std::span<const int> moves) {
  return review(solver, moves, {}).value();
}

std::optional<Review> review(Solver& solver, std::span<const int> moves, const Limits& limits) {
  Review game;
  for (const int column : moves) {
    MoveReview& move = game.moves.emplace_back();
    move.position = game.final_position;
    move.column = column;
    move.reasons = explain(move.position, column);
    game.final_position.play(column);
  }
  if (moves.empty()) return game;

  // From the end backwards, each search finds much of its work in the table.
  const SearchOptions options{.limits = limits};
  detail::Request request(solver, game.final_position, options);
  if (!request.driver().solve()) return std::nullopt;
  std::optional<Driver> after(request.driver());
  for (auto index = static_cast<int>(moves.size()); index-- > 0;) {
    MoveReview& move = game.moves[static_cast<std::size_t>(index)];
    Driver before(request.prover(), move.position);
    if (!grade(move, before, *after)) return std::nullopt;
    after.emplace(before);
    count(move, index % 2 == 0 ? game.first : game.second);
    if (!game.turning_point && move.verdict >= Verdict::mistake) game.turning_point = index;
  }
  return game;
}

}  // namespace claimeven
