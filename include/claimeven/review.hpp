// A game, graded move by move. docs/playing.md defines the terms.
#pragma once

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

struct PlayerReview {
  int moves = 0;
  int best = 0;
  int inaccuracies = 0;
  int mistakes = 0;
  int blunders = 0;
  int unproven = 0;         ///< Moves that a limit left without a verdict.
  int at_stake = 0;         ///< Moves with a verdict, made where the result was at stake.
  int likely_mistakes = 0;  ///< Of the unproven moves.

  /// The share of best moves, from 0 to 1. None without a move, or if one has no verdict: those
  /// that are proven are no fair sample, as all moves of a lost game's end are easily best.
  [[nodiscard]] constexpr std::optional<double> accuracy() const { return share(best, moves); }

  /// The share of the moves at stake that kept the result. None likewise.
  [[nodiscard]] constexpr std::optional<double> accuracy_at_stake() const {
    return share(at_stake - mistakes - blunders, at_stake);
  }

 private:
  [[nodiscard]] constexpr std::optional<double> share(int part, int whole) const {
    return whole == 0 || unproven > 0 ? std::nullopt
                                      : std::optional(static_cast<double>(part) / whole);
  }
};

/// What the network makes of a move. Its estimates are expected results for the player who moves,
/// from 0 for a loss to 1 for a win, and are not proven.
struct MoveGuess {
  double estimate = 0;
  int suggested_move = 0;
  double best_estimate = 0;  ///< Of that move.

  /// Whether it seems to give a quarter of a point away.
  [[nodiscard]] constexpr bool likely_mistake() const { return best_estimate - estimate >= 0.25; }
};

namespace detail {

/// The review of a Position is whole. That of a Board holds what is proven, which after a limit may
/// not be all.
template <class P>
struct Reviewed {
  using Value = Score;
  template <class T>
  using IfProven = T;

  struct Move {
    Position position;  ///< Before the move.
  };
  struct Game {
    Position final_position;
  };
};
template <>
struct Reviewed<Board> {
  using Value = Bounds;
  template <class T>
  using IfProven = std::optional<T>;

  struct Move {
    Board board;  ///< Before the move.
  };
  struct Game {
    Board final_board;
  };
};

}  // namespace detail

/// Perfect play to the end of the game, and the reasons that are true of its first move.
template <PositionOrBoard P>
struct BasicExplainedLine {
  typename P::Moves moves{};
  std::vector<Reason> reasons{};
};
using ExplainedLine = BasicExplainedLine<Position>;
using BoardExplainedLine = BasicExplainedLine<Board>;

/// It starts with the `position` before the move, or the `board`. With a board, the scores are
/// Bounds, and `verdict`, `severity` and `at_stake` are optional.
template <PositionOrBoard P>
struct BasicMoveReview : detail::Reviewed<P>::Move {
  using Value = typename detail::Reviewed<P>::Value;
  template <class T>
  using IfProven = typename detail::Reviewed<P>::template IfProven<T>;

  int column = 0;
  Value score{};  ///< Like best_score, for the player who moves.
  Value best_score{};
  IfProven<Verdict> verdict{};
  std::vector<Reason> reasons{};

  // These three are empty for a best move.
  typename P::Columns better_moves{};  ///< All moves with a higher score.
  BasicExplainedLine<P> best_line{};   ///< In place of the move.
  BasicExplainedLine<P> refutation{};  ///< After the move.

  IfProven<Severity> severity{};
  IfProven<bool> at_stake{};  ///< Some legal move would have given the result away.

  /// Only where a limit has left the move without a verdict, and some outcome open.
  std::optional<MoveGuess> guess{};
};
using MoveReview = BasicMoveReview<Position>;
using BoardMoveReview = BasicMoveReview<Board>;

/// It starts with the `final_position`, or the `final_board`.
template <PositionOrBoard P>
struct BasicReview : detail::Reviewed<P>::Game {
  std::vector<BasicMoveReview<P>> moves{};
  PlayerReview first{};
  PlayerReview second{};

  /// The index in `moves` of the last mistake or blunder: the outcome never changed after it. None
  /// too if a later move is not proven to keep the result.
  std::optional<int> turning_point{};

  /// Whether no limit was met. Then all bounds are exact, and every move has all of its parts.
  bool complete = false;
};
using Review = BasicReview<Position>;
using BoardReview = BasicReview<Board>;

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
