// Walks the tree of one claim. The search picks the hero's moves, mostly from its table.
#pragma once

#include <algorithm>
#include <optional>
#include <vector>

#include "claimeven/detail/search/prover.hpp"
#include "jobs/play_out.hpp"
#include "jobs/strategies.hpp"

namespace claimeven::detail {

// NOLINTBEGIN(readability-suspicious-call-argument): to that check, "hero" resembles "other".

/// In each function, false means that the prover has met a limit.
template <class G>
class ClaimWalk {
 public:
  using Word = typename G::Word;

  ClaimWalk(const G& geometry, int target, Prover& prover, const WalkOptions& options,
            ProofListener& listener)
      : g(geometry),
        target_(target),
        prover_(prover),
        options_(options),
        listener_(listener),
        room_(std::min(most_remembered, options.memory_bytes / PositionSet<Word>::most_bytes_each)),
        play_out_(g, target) {}

  /// `last_column` is that of the rival's move.
  bool hero_to_move(Word hero, Word rival, std::optional<int> last_column = {}) {
    const int ply = count(hero | rival);
    if (-win_at(g.cells, ply + 1) >= target_) return true;
    if (win_at(g.cells, ply) < target_) refute(hero, rival, {target_, infinity});
    if (threats_of(g, hero, playable_cells(g, hero | rival)) != 0) return true;

    const Word safe = make_node(g, hero, rival).moves;
    if (safe == 0) refute(hero, rival, {target_, infinity});
    for (Word moves = safe; moves != 0; moves = without_first(moves)) {
      const Word after = hero | first_of(moves);
      if (remembered_[ply + 1].contains(key(after, rival, ply + 1))) {
        tell(ProofStep::Kind::known, column_of(g, moves), after, rival);
        return true;
      }
    }
    const std::optional<int> column =
        without_first(safe) == 0 ? column_of(g, safe) : choose(hero, rival, last_column);
    return column && rival_to_move(*column, hero | (safe & g.column_mask(*column)), rival);
  }

  /// `column` is that of the hero's move.
  bool rival_to_move(int column, Word hero, Word rival) {
    if (!may_go_on()) return false;
    const int ply = count(hero | rival);
    const Word playable = playable_cells(g, hero | rival);
    const bool too_late = -win_at(g.cells, ply) >= target_;
    if (!too_late && (playable == 0 || threats_of(g, rival, playable) != 0))
      refute(rival, hero, {-infinity, -target_});

    if (too_late || !end_by_strategy(column, hero, rival)) {
      tell(ProofStep::Kind::branch, column, hero, rival);
      for (Word moves = too_late ? 0 : playable; moves != 0; moves = without_first(moves)) {
        if (!hero_to_move(hero, rival | first_of(moves), column_of(g, moves))) return false;
      }
    }
    remembered_count_ += remembered_[ply].insert(key(hero, rival, ply)) ? 1 : 0;
    return true;
  }

 private:
  /// A move that reaches the target.
  std::optional<int> choose(Word hero, Word rival, std::optional<int> last_column) {
    const Board board = Unchecked::board(g.rules, {hero, rival});
    if (options_.guide) {
      if (const std::optional<int> column = options_.guide(board, target_)) return column;
    }
    const std::optional<ColumnProof> found = prover_.prove(board, target_, last_column);
    if (!found) return std::nullopt;
    if (found->bound < target_) refute(hero, rival, {target_, infinity});
    return found->column;
  }

  /// Takes the step, if some strategy passes its play-out.
  bool end_by_strategy(int column, Word hero, Word rival) {
    // No step would follow a branch.
    if (make_node(g, rival, hero).moves == 0 ||
        -win_at(g.cells, count(hero | rival) + 2) >= target_)
      return false;
    // A neighbour's strategy takes one byte, and its play-out often shows more than a rule does.
    if (latest_ && play_out_.passes(*latest_, hero, rival)) {
      tell(ProofStep::Kind::again, column, hero, rival);
      return true;
    }
    const auto accept = [&](const Strategy<Word>& strategy) {
      if (!play_out_.passes(strategy, hero, rival)) return false;
      latest_ = strategy;
      Strategy<WideBitboard> wide{strategy.marks};
      for (int i = 0; i < strategy.pair_count; ++i) wide.add_pair(strategy.pairs[i]);
      tell(ProofStep::Kind::strategy, column, hero, rival, &wide);
      return true;
    };
    return StrategyFinder(g, hero, rival, target_, accept).find();
  }

  void tell(ProofStep::Kind kind, int column, Word hero, Word rival,
            const Strategy<WideBitboard>* strategy = nullptr) {
    listener_.step({kind, column, {rival, hero}, strategy});
  }

  /// Makes room for what the steps under way will add, and heeds the limits.
  bool may_go_on() {
    if (remembered_count_ + G::max_cells > room_) {
      // The deepest positions are the cheapest to prove again.
      int stones = g.cells + 1;
      while (stones > 0 && 2 * (remembered_count_ + G::max_cells) > room_) {
        remembered_count_ -= remembered_[--stones].size();
        remembered_[stones] = {};
      }
      listener_.forget(stones);
    }
    prover_.report_progress();
    return !is_interrupted(prover_.limits());
  }

  [[nodiscard]] Word key(Word hero, Word rival, int ply) const {
    const Word own = exact_key(g, hero, rival);
    return ply < tuning::mirror_below_ply ? std::min(own, mirror(g, own)) : own;
  }

  [[noreturn]] void refute(Word mover, Word other, Range implied) const {
    throw FalseClaim(Unchecked::board(g.rules, {mover, other}), implied);
  }

  const G& g;
  int target_;
  Prover& prover_;
  const WalkOptions& options_;
  ProofListener& listener_;
  std::size_t room_;  ///< For remembered positions.
  std::size_t remembered_count_ = 0;
  std::vector<PositionSet<Word>> remembered_ = std::vector<PositionSet<Word>>(g.cells + 1);
  PlayOut<G> play_out_;
  std::optional<Strategy<Word>> latest_;
};

/// As walk_proof(), with the geometry of the root's rules.
template <class G>
bool walk_claims(const G& g, Prover& prover, const Board& root, Range bounds,
                 const WalkOptions& options, ProofListener& listener) {
  const auto mover = as_word<typename G::Word>(Unchecked::stones(root).mover);
  const auto other = as_word<typename G::Word>(Unchecked::stones(root).other);
  if (any_line(g, other) != 0) return true;
  if (!ClaimWalk(g, bounds.lower, prover, options, listener).hero_to_move(mover, other))
    return false;
  return ClaimWalk(g, -bounds.upper, prover, options, listener).rival_to_move(0, other, mover);
}

// NOLINTEND(readability-suspicious-call-argument)

}  // namespace claimeven::detail
