// Level 10: the proven best move, or within limits the best guess that the proofs leave standing.
#pragma once

#include <limits>
#include <vector>

#include "claimeven/detail/play/guess.hpp"
#include "claimeven/detail/play/look_ahead.hpp"
#include "claimeven/detail/play/pick.hpp"
#include "claimeven/detail/play/traps.hpp"
#include "claimeven/detail/search/judge.hpp"

namespace claimeven::detail {
/// Most positions are solved within this many nodes, and need no guess.
inline constexpr std::uint64_t trial_nodes = 2048;

/// The guess takes half of the time or nodes, up to this. The judge gains nothing after about 5 ms.
/// The hand-made evaluation does, and its limit keeps the tree to about 15 MB.
inline std::uint64_t most_guessing_nodes(const Rules& rules) {
  return has_judge(rules) ? 24'000 : 600'000;
}

/// Without the judge, so many stones ahead are searched one by one before a full proof is tried.
inline constexpr int tactical_stones = 10;

/// A move that may lose is preferred to a proven draw only if its guessed outcome is above this.
inline constexpr float worth_the_risk = 0.5F;

/// The seed raises a move's trust by up to this share of it.
inline constexpr float usual_trust_spread = 0.25F;
inline constexpr float varied_trust_spread = 4;

/// A varied move still takes a win within this depth, and avoids a loss.
inline constexpr SearchDepth varied_depth{2, 2};

inline int outcome_of(int score) { return static_cast<int>(Score(score).outcome()); }

inline Limits half_of(const Limits& limits, std::uint64_t nodes_left, const Rules& rules) {
  Limits half{.nodes = std::min(nodes_left / 2, most_guessing_nodes(rules)),
              .cancel = limits.cancel};
  const auto now = std::chrono::steady_clock::now();
  if (limits.deadline) half.deadline = now + (std::max(now, *limits.deadline) - now) / 2;
  return half;
}

/// Holds a guess against what is proven.
class Candidates {
 public:
  Candidates(const Driver<Board>& driver, const Guess& guess) : driver_(driver), guess_(guess) {}

  /// The best outcome that some move is proven to reach.
  [[nodiscard]] int assured() const { return outcome_of(driver_.move_range(safest()).lower); }

  /// The most trusted of the moves that may do better than that.
  [[nodiscard]] std::optional<int> hope() const {
    std::optional<int> best;
    for (const int column : driver_.position().legal_moves()) {
      if (outcome_of(driver_.move_range(column).upper) <= assured()) continue;
      if (!best || guess_.trust[column] > guess_.trust[*best]) best = column;
    }
    return best;
  }

  [[nodiscard]] int choice() const {
    const std::optional<int> column = hope();
    const bool take_it = column && (outcome_of(driver_.move_range(*column).lower) == assured() ||
                                    guess_.outcome[*column] > worth_the_risk);
    return take_it ? *column : safest();
  }

 private:
  [[nodiscard]] int safest() const {
    const auto safety = [&](int column) {
      const Range range = driver_.move_range(column);
      return std::tuple(range.lower, range.upper, guess_.trust[column]);
    };
    return *best_by(driver_.position().legal_moves(), safety).begin();
  }

  const Driver<Board>& driver_;
  const Guess& guess_;
};

/// Looks ever deeper for a win, and for a loss after the favourite. A full proof that runs out of
/// time may have seen neither, however near.
inline void search_tactics(Driver<Board>& driver, const Candidates& candidates) {
  const Board& board = driver.position();
  for (int stones = 2; stones <= tactical_stones; ++stones) {
    const Range beyond = scores_beyond(board, {stones, stones});
    for (const int column : board.legal_moves()) {
      if (!driver.decide_move(column, beyond.upper + 1) || candidates.assured() > 0) return;
    }
    for (std::optional<int> hope = candidates.hope(); hope; hope = candidates.hope()) {
      if (!driver.decide_move(*hope, beyond.lower)) return;
      if (candidates.hope() == hope) break;
    }
  }
}

/// Lets the seed choose among moves that have earned about as much trust.
inline void blur_trust(Guess& guess, const Board& board, const MoveOptions& options) {
  if (has_judge(board.rules()) && !options.vary) return;
  const float spread = options.vary ? varied_trust_spread : usual_trust_spread;
  for (const int column : board.legal_moves()) {
    const auto percent = static_cast<float>(seeded_tiebreak(board, column, options.seed) % 100);
    guess.trust[column] *= 1 + spread * percent / 100;
  }
}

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
    solve_move(driver, column);
    return column;
  }
  return std::nullopt;
}

inline Pick pick_by_proof(Prover& prover, Driver<Board>& driver, const MoveOptions& options) {
  const Board& board = driver.position();
  const Limits& limits = options.limits;
  Guess guess;
  const Candidates candidates(driver, guess);

  if (limits.deadline || limits.nodes || limits.cancel != nullptr) {
    const std::uint64_t nodes = limits.nodes.value_or(std::numeric_limits<std::uint64_t>::max());
    prover.limit_nodes(std::min(nodes / 4, trial_nodes));
    if (!driver.best_moves() && !is_settled(range_without_search(board), false)) {
      guess = guess_moves(board,
                          half_of(limits, nodes - std::min(nodes, prover.nodes()), board.rules()));
      blur_trust(guess, board, options);
    }
    prover.limit_nodes(nodes - guess.nodes);
    if (!has_judge(board.rules())) search_tactics(driver, candidates);
    // Testing the favourite first either proves it or takes it out of the running.
    std::optional<int> hope = candidates.hope();
    while (hope && driver.decide_move(*hope, candidates.assured() + 1)) hope = candidates.hope();
  }

  std::optional<BoardColumnSet> moves = driver.best_moves();
  if (!moves) return {candidates.choice(), driver.move_ranges(), guess.nodes};
  if (options.vary) {
    if (const std::optional<int> column = varied_move(driver, options.seed))
      moves = BoardColumnSet{*column};
  } else if (options.resistance == Resistance::traps && driver.range().upper <= 0) {
    moves = best_traps(prover, driver).value_or(*moves);
  }
  const auto tiebreak = [&](int column) { return seeded_tiebreak(board, column, options.seed); };
  return {*best_by(*moves, tiebreak).begin(), driver.move_ranges(), guess.nodes};
}

}  // namespace claimeven::detail
