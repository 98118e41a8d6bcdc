// A game, graded move by move. docs/review.md defines the terms.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "claimeven/reasons.hpp"
#include "claimeven/solver.hpp"

namespace claimeven {

enum class Verdict {
  best,        ///< The top score.
  inaccuracy,  ///< The same outcome with a lower score.
  mistake,     ///< From a win to a draw, or from a draw to a loss.
  blunder,     ///< From a win to a loss.
};

/// The name of the enumerator.
std::string_view to_string(Verdict verdict);

/// Both scores are for the player who moves.
constexpr Verdict verdict_of(Score move, Score best) {
  if (move == best) return Verdict::best;
  const int lost = static_cast<int>(best.outcome()) - static_cast<int>(move.outcome());
  if (lost == 0) return Verdict::inaccuracy;
  return lost == 1 ? Verdict::mistake : Verdict::blunder;
}

/// Perfect play to the end of the game, and the reasons that are true of its first move.
struct ExplainedLine {
  MoveList moves;
  std::vector<Reason> reasons;
};

struct MoveReview {
  Position position;  ///< Before the move.
  int column = 0;
  Score score;  ///< Like best_score, for the player who moves.
  Score best_score;
  Verdict verdict = Verdict::best;
  std::vector<Reason> reasons;

  // The rest is empty for a best move.
  ColumnSet better_moves;    ///< All moves with a higher score.
  ExplainedLine best_line;   ///< In place of the move.
  ExplainedLine refutation;  ///< After the move.
};

struct PlayerReview {
  int moves = 0;
  int best = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;

  /// The share of best moves, from 0 to 1. None without a move.
  [[nodiscard]] constexpr std::optional<double> accuracy() const {
    return moves == 0 ? std::nullopt : std::optional(static_cast<double>(best) / moves);
  }
};

struct Review {
  std::vector<MoveReview> moves;
  PlayerReview first;
  PlayerReview second;
  Position final_position;

  /// The index in `moves` of the last mistake or blunder: the outcome never changed after it.
  std::optional<int> turning_point;
};

/// Grades a game from the empty board, finished or not. Throws IllegalMoveError.
Review review(Solver& solver, std::span<const int> moves);

/// None if a limit stopped the work. The limits are for the whole game.
std::optional<Review> review(Solver& solver, std::span<const int> moves, const Limits& limits);

}  // namespace claimeven
