// Level 10: the proven best move, or within limits the best guess that the proofs leave standing.
#pragma once

#include <vector>

#include "claimeven/detail/play/deliberation.hpp"
#include "claimeven/detail/play/pick.hpp"
#include "claimeven/detail/play/traps.hpp"

namespace claimeven::detail {

/// Where the move is a guess, the seed raises each one's trust by up to so many hundredths.
inline constexpr int usual_trust_spread = 25;
inline constexpr int varied_trust_spread = 400;

/// A varied move still takes a win within this depth, and avoids a loss.
inline constexpr SearchDepth varied_depth{2, 2};

/// The seed's choice among the moves that keep the result, of which none overlooks a near win or
/// loss. The driver has solved its position. None if a limit is met.
inline std::optional<int> varied_move(Driver<Board>& driver, std::uint64_t seed) {
  const ForeseenScores foreseen = look_ahead(driver, varied_depth);
  if (!foreseen.complete) return std::nullopt;
  const BoardColumnSet sensible = foreseen.best_moves();
  std::vector<int> columns(sensible.begin(), sensible.end());
  std::ranges::sort(columns, {},
                    [&](int column) { return seeded_tiebreak(driver.position(), column, seed); });
  const int outcome = outcome_of(driver.range().lower);
  for (const int column : columns) {
    if (outcome >= 0 && !driver.decide_move(column, outcome)) break;
    if (outcome_of(driver.move_range(column).lower) < outcome) continue;
    driver.solve_move(column);
    return column;
  }
  return std::nullopt;
}

inline int guessed_move(const Deliberation& deliberation, const Board& board,
                        const MoveOptions& options) {
  const int usual_spread = board.rules() == Rules() ? 0 : usual_trust_spread;
  const int spread = options.vary ? varied_trust_spread : usual_spread;
  return deliberation.choice([&](int column) {
    const auto percent = static_cast<int>(seeded_tiebreak(board, column, options.seed) % 100);
    return deliberation.trust(column) * (100 + spread * percent / 100);
  });
}

inline Pick pick_by_proof(Prover& prover, Driver<Board>& driver, const MoveOptions& options) {
  const Board& board = driver.position();
  const Limits& limits = options.limits;
  Deliberation deliberation(prover, driver);
  const auto pick = [&](int column) {
    return Pick{column, driver.move_ranges(), deliberation.guessing_nodes()};
  };

  // Where a strategy has a move, a proof is out of reach. One that only draws may be bettered.
  const std::optional<StrategyMove> planned = prover.book().strategy_move(board);
  const bool limited = limits.deadline || limits.nodes || limits.cancel != nullptr;
  if (limited && !(planned && planned->target > 0)) deliberation.run();
  if (limited && planned && deliberation.assured() <= 0)
    return pick(driver.follow_strategy().value());

  std::optional<BoardColumnSet> moves = driver.best_moves();
  if (!moves) return pick(guessed_move(deliberation, board, options));
  if (options.vary) {
    if (const std::optional<int> column = varied_move(driver, options.seed))
      moves = BoardColumnSet{*column};
  } else if (options.resistance == Resistance::traps && driver.range().upper <= 0) {
    moves = best_traps(prover, driver).value_or(*moves);
  }
  const auto tiebreak = [&](int column) { return seeded_tiebreak(board, column, options.seed); };
  return pick(*best_by(*moves, tiebreak).begin());
}

}  // namespace claimeven::detail
