// The tree of a proof, step by step. docs/proofs.md defines the terms.
#pragma once

#include <array>
#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>

#include "claimeven/board.hpp"
#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail {

class Prover;

/// The format's limits.
inline constexpr std::size_t most_played_out = 1'000'000;
inline constexpr std::size_t most_remembered = 100'000'000;
inline constexpr int most_pairs = 11;

/// A fixed way for the hero to answer each move.
template <class Word>
struct Strategy {
  Word marks{};
  int pair_count = 0;
  std::array<Word, most_pairs> pairs{};  ///< Two cells each.

  /// A pair that has no room is left out. The play-out tells whether it was needed.
  void add_pair(Word cells) {
    if (pair_count < most_pairs) pairs[pair_count++] = cells;
  }
};

/// A move of the hero's, and why the claim holds after it.
struct ProofStep {
  enum class Kind {
    branch,    ///< The steps for the rival's moves follow.
    known,     ///< An earlier step has finished this position or its mirror image.
    again,     ///< The latest strategy passes its play-out.
    strategy,  ///< A new one does.
  };

  Kind kind;
  int column;         ///< 0 in the first step of an upper bound, which has no move.
  BoardStones after;  ///< The rival is to move.
  const Strategy<WideBitboard>* strategy = nullptr;  ///< Of Kind::strategy.
};

/// Hears of a proof's steps, depth first.
class ProofListener {
 public:
  virtual ~ProofListener() = default;
  virtual void step(const ProofStep& step) = 0;

  /// No later step rests on the positions so far that have this many stones or more.
  virtual void forget(int stones) = 0;
};

struct WalkOptions {
  /// For the positions that are remembered. With less, more of them are proved again.
  std::size_t memory_bytes = 0;

  /// May name a move that reaches the target, and so spare the search. It is not trusted.
  std::function<std::optional<int>(const Board&, int target)> guide{};
};

/// The bounds that were to be proved imply that the score of `board` is in `implied`, and it is
/// not.
class FalseClaim : public std::logic_error {
 public:
  FalseClaim(const Board& board, Range implied);

  /// "the score of 4453 on 7x6 at or above 1".
  [[nodiscard]] const std::string& claim() const { return claim_; }

 private:
  explicit FalseClaim(std::string claim);

  std::string claim_;
};

/// Gives the steps of the lower bound, and then those of the upper. The prover searches as in a
/// subtree, and has no book. False if it met a limit. Throws FalseClaim.
bool walk_proof(Prover& prover, const Board& root, Range bounds, const WalkOptions& options,
                ProofListener& listener);

}  // namespace claimeven::detail
