// A move at any level, with what is proven of it.
#pragma once

#include <algorithm>
#include <string>

#include "claimeven/detail/play/lower_levels.hpp"
#include "claimeven/detail/play/perfect_level.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/play.hpp"

namespace claimeven::detail {

inline void check_choice(const Board& board, const MoveOptions& options) {
  if (options.level < MoveOptions::min_level || options.level > MoveOptions::max_level) {
    throw Error(ErrorCode::bad_option,
                "the level must be 1 to 10, not " + std::to_string(options.level));
  }
  if (options.resistance != Resistance::traps && options.resistance != Resistance::longest) {
    throw Error(ErrorCode::bad_option, "the resistance must be traps or longest");
  }
  if (board.is_over()) {
    throw IllegalMoveError(ErrorCode::game_over, "the game is over, so there is no move to choose");
  }
}

/// The public call on so many threads, or with 0 on all of the solver's.
inline MoveChoice choose_move(Solver& solver, const Board& board, MoveOptions options,
                              int threads) {
  check_choice(board, options);
  if (board.rules() != Rules() && !options.limits.deadline && !options.limits.nodes) {
    options.limits.nodes = MoveOptions::default_nodes;
  }
  Prover prover = prover_for(solver, board.rules(), options.limits, threads);
  Driver driver(prover, board);
  driver.reported(/*every_move=*/true);
  const Pick pick = options.level == MoveOptions::max_level
                        ? pick_by_proof(prover, driver, options)
                        : pick_by_sight(prover, driver, options);

  const Bounds chosen = to_bounds(pick.ranges[pick.column].value());
  MoveChoice choice{.column = pick.column, .proven = true, .score = chosen, .move_score = chosen};
  for (const int column : board.legal_moves()) {
    if (column == pick.column) continue;
    const Bounds other = to_bounds(pick.ranges[column].value());
    choice.score = {std::max(choice.score.lower, other.lower),
                    std::max(choice.score.upper, other.upper)};
    choice.proven = choice.proven && other.upper.outcome() <= chosen.lower.outcome();
  }
  choice.nodes = prover.nodes() + pick.guessing_nodes;
  choice.elapsed = prover.elapsed();
  return choice;
}

}  // namespace claimeven::detail
