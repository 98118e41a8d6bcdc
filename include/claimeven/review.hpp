// A game, graded move by move. docs/review.md defines the terms.
#pragma once

#include <array>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "claimeven/export.h"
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
CLAIMEVEN_API std::string_view to_string(Verdict verdict);

/// Both scores are for the player who moves.
constexpr Verdict verdict_of(Score move, Score best) {
  if (move == best) return Verdict::best;
  const int lost = static_cast<int>(best.outcome()) - static_cast<int>(move.outcome());
  if (lost == 0) return Verdict::inaccuracy;
  return lost == 1 ? Verdict::mistake : Verdict::blunder;
}

/// How much a move matters to someone who is learning.
enum class Severity {
  none,      ///< A best move.
  minor,     ///< An inaccuracy that only changes how long the game takes.
  major,     ///< An inaccuracy that overlooks a near win or loss, such as a missed block.
  critical,  ///< A mistake or a blunder: the result changes.
};

/// The name of the enumerator.
CLAIMEVEN_API std::string_view to_string(Severity severity);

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

  // These three are empty for a best move.
  ColumnSet better_moves;    ///< All moves with a higher score.
  ExplainedLine best_line;   ///< In place of the move.
  ExplainedLine refutation;  ///< After the move.

  Severity severity = Severity::none;
  bool at_stake = false;  ///< Some legal move would have given the result away.
};

struct PlayerReview {
  int moves = 0;
  int best = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
  int unproven = 0;  ///< Moves that a limit left without a verdict.
  int at_stake = 0;  ///< Moves with a verdict, made where the result was at stake.

  /// The share of best moves among those with a verdict, from 0 to 1. None without such a move.
  [[nodiscard]] constexpr std::optional<double> accuracy() const {
    return share(best, moves - unproven);
  }

  /// The share of the moves at stake that kept the result. None without such a move.
  [[nodiscard]] constexpr std::optional<double> accuracy_at_stake() const {
    return share(at_stake - mistakes - blunders, at_stake);
  }

 private:
  static constexpr std::optional<double> share(int part, int whole) {
    return whole == 0 ? std::nullopt : std::optional(static_cast<double>(part) / whole);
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

// The same three for any board. They hold what is proven, which after a limit may not be all.

struct BoardExplainedLine {
  std::vector<int> moves;
  std::vector<Reason> reasons;
};

struct BoardMoveReview {
  Board board;  ///< Before the move.
  int column = 0;
  Bounds score{};
  Bounds best_score{};
  std::optional<Verdict> verdict{};
  std::vector<Reason> reasons{};
  BoardColumnSet better_moves{};
  BoardExplainedLine best_line{};
  BoardExplainedLine refutation{};
  std::optional<Severity> severity{};
  std::optional<bool> at_stake{};
};

struct BoardReview {
  std::vector<BoardMoveReview> moves{};
  PlayerReview first{};
  PlayerReview second{};
  Board final_board;

  /// None too if a later move is not proven to keep the result.
  std::optional<int> turning_point{};

  /// Whether no limit was met. Then all bounds are exact, and every move has all of its parts.
  bool complete = false;
};

/// Grades a game from the empty board, finished or not. Throws IllegalMoveError.
CLAIMEVEN_API Review review(Solver& solver, std::span<const int> moves);

/// None if a limit stopped the work. The limits are for the whole game.
CLAIMEVEN_API std::optional<Review> review(Solver& solver, std::span<const int> moves,
                                           const Limits& limits);

/// For any board. At a limit it gives what is proven by then. The opening of a large board is out
/// of reach, so give one.
CLAIMEVEN_API BoardReview review(Solver& solver, const Rules& rules, std::span<const int> moves,
                                 const Limits& limits = {});

}  // namespace claimeven
