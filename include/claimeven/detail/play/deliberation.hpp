// Guessing and proving by turns, for as long as the limits allow.
#pragma once

#include <algorithm>
#include <bit>
#include <optional>
#include <tuple>

#include "claimeven/detail/play/look_ahead.hpp"
#include "claimeven/detail/solver/guess.hpp"

namespace claimeven::detail {

/// Most positions are solved within this many nodes, and need no guess.
inline constexpr std::uint64_t trial_nodes = 2048;

/// It keeps the tree of guesses to about 25 MB.
inline constexpr std::uint64_t most_guessing_nodes = 3'000'000;

/// So many stones ahead are searched one by one, beside a full proof.
inline constexpr int tactical_stones = 10;

inline int outcome_of(int score) { return static_cast<int>(Score(score).outcome()); }

/// Looks for the move with the best outcome, in rounds of growing effort. No round depends on the
/// limits, so what one large limit on nodes proves, any higher one does. Strategies rely on that.
class Deliberation {
 public:
  Deliberation(Prover& prover, Driver<Board>& driver) : prover_(prover), driver_(driver) {}

  /// Until no move may do better than one is proven to, or one is proven to reach `enough`. What is
  /// left of the limits is then the prover's.
  void run(int enough = 1) {
    prove_within(std::min(trial_nodes, nodes_left() / 4));
    const bool solved = driver_.best_moves().has_value();
    if (!solved) tree_.emplace(prover_.engine().network(), driver_.position());
    for (std::uint64_t effort = trial_nodes;
         !solved && assured() < enough && hope() && may_spend(1); effort += effort / 2) {
      const std::uint64_t for_proof = proof_weight(effort);
      const std::uint64_t part = effort / (guess_weight + tactics_weight + for_proof);
      guess_within(part * guess_weight);
      prove_within(part * tactics_weight);
      search_tactics();
      prove_within(part * for_proof);
      prove_favourites(enough);
    }
    prove_within(unlimited);
  }

  [[nodiscard]] std::uint64_t guessing_nodes() const { return tree_ ? tree_->nodes() : 0; }

  /// The best outcome that some move is proven to reach.
  [[nodiscard]] int assured() const { return outcome_of(driver_.move_range(safest()).lower); }

  /// Of a legal move, as in GuessTree.
  [[nodiscard]] std::int64_t trust(int column) const {
    return tree_ && tree_->moves().contains(column) ? tree_->trust(column) : 0;
  }
  [[nodiscard]] int result(int column) const {
    return tree_ && tree_->moves().contains(column) ? tree_->guess(column).result : 0;
  }

  /// The best by `appeal` of the moves that may do better than is assured, and risk nothing of it.
  template <class Appeal>
  [[nodiscard]] int choice(const Appeal& appeal) const {
    BoardColumnSet moves;
    for (const int column : hopes()) {
      if (outcome_of(driver_.move_range(column).lower) == assured()) moves.insert(column);
    }
    return moves.empty() ? safest() : *best_by(moves, appeal).begin();
  }

 private:
  static constexpr std::uint64_t guess_weight = 16;
  static constexpr std::uint64_t tactics_weight = 2;

  /// From 1 where a proof is far out of reach, to 128 where it is due.
  [[nodiscard]] std::uint64_t proof_weight(std::uint64_t effort) const {
    const Board& board = driver_.position();
    const int favourite = result(hope().value());
    const bool decided = std::min(favourite, certain - favourite) < certain / 20;
    const int bits_of_proof = (board.rules().cells() - board.ply()) * 7 / 10 - (decided ? 16 : 11);
    const int lacking = bits_of_proof - static_cast<int>(std::bit_width(effort));
    return std::uint64_t{1} << std::clamp(7 - lacking, 0, 7);
  }

  [[nodiscard]] std::uint64_t nodes_left() const {
    const std::uint64_t limit = prover_.limits().nodes.value_or(unlimited);
    return limit - std::min(limit, prover_.nodes() + guessing_nodes());
  }
  [[nodiscard]] bool may_spend(std::uint64_t nodes) const {
    return nodes <= nodes_left() && !is_interrupted(prover_.limits());
  }

  void prove_within(std::uint64_t nodes) {
    prover_.limit_nodes(prover_.nodes() + std::min(nodes, nodes_left()));
  }

  void guess_within(std::uint64_t nodes) {
    GuessTree& tree = tree_.value();
    for (const int column : tree.moves()) {
      // To learn of a move can take a look.
      if (may_spend(tree.nodes_per_look())) tree.learn(column, driver_.move_range(column));
    }
    const std::uint64_t end = std::min(tree.nodes() + nodes, most_guessing_nodes);
    while (tree.nodes() < end && may_spend(tree.nodes_per_look()) && tree.look()) {
      prover_.report_progress();
    }
  }

  /// Looks ever deeper for a win, and for a loss after the favourite. A full proof that runs out of
  /// time may have seen neither, however near.
  void search_tactics() {
    const Board& board = driver_.position();
    for (int stones = 2; stones <= tactical_stones; ++stones) {
      const Range beyond = scores_beyond(board, {stones, stones});
      for (const int column : board.legal_moves()) {
        if (assured() > 0 || !driver_.decide_move(column, beyond.upper + 1)) return;
      }
      for (std::optional<int> column = hope(); column; column = hope()) {
        if (!driver_.decide_move(*column, beyond.lower)) return;
        if (hope() == column) break;
      }
    }
  }

  /// Each is proven, or taken out of the running.
  void prove_favourites(int enough) {
    for (std::optional<int> column = hope(); column && assured() < enough; column = hope()) {
      const bool looks_won =
          result(*column) > certain / 3 * 2 && driver_.move_range(*column).upper > 0;
      if (!driver_.decide_move(*column, looks_won ? 1 : assured() + 1)) return;
    }
  }

  /// The moves that may do better than is assured.
  [[nodiscard]] BoardColumnSet hopes() const {
    const int outcome = assured();
    BoardColumnSet moves;
    for (const int column : driver_.position().legal_moves()) {
      if (outcome_of(driver_.move_range(column).upper) > outcome) moves.insert(column);
    }
    return moves;
  }

  /// The most trusted of those.
  [[nodiscard]] std::optional<int> hope() const {
    const BoardColumnSet moves = hopes();
    if (moves.empty()) return std::nullopt;
    return *best_by(moves, [&](int column) { return trust(column); }).begin();
  }

  [[nodiscard]] int safest() const {
    const auto safety = [&](int column) {
      const Range range = driver_.move_range(column);
      return std::tuple(range.lower, range.upper, trust(column));
    };
    return *best_by(driver_.position().legal_moves(), safety).begin();
  }

  Prover& prover_;
  Driver<Board>& driver_;
  std::optional<GuessTree> tree_;
};

}  // namespace claimeven::detail
