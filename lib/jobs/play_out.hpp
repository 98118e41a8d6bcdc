// Plays a strategy against every move of the rival, as a checker will. docs/proofs.md has the
// rules.
#pragma once

#include "jobs/position_set.hpp"
#include "jobs/proof_steps.hpp"

namespace claimeven::detail {

// NOLINTBEGIN(readability-suspicious-call-argument): to that check, "hero" resembles "other".

template <class G>
class PlayOut {
 public:
  using Word = typename G::Word;

  PlayOut(const G& geometry, int target) : g(geometry), target_(target) {}

  /// Whether the hero reaches the target, within the format's limit. The rival is to move, and
  /// cannot win at once.
  bool passes(const Strategy<Word>& strategy, Word hero, Word rival) {
    strategy_ = strategy;
    seen_.clear();
    seen_.insert(exact_key(g, hero, rival));
    return survives(hero, rival, count(hero | rival));
  }

 private:
  bool survives(Word hero, Word rival, int ply) {
    if (-win_at(g.cells, ply + 2) >= target_) return true;
    if (win_at(g.cells, ply + 1) < target_) return false;
    const Word empty = g.board & ~(hero | rival);
    const Word playable = playable_cells(g, hero | rival);
    const Word own_threats = threats_of(g, hero, empty);
    const Word shunned = live_marks(hero) >> 1;

    for (Word moves = playable; moves != 0; moves = without_first(moves)) {
      const Word move = first_of(moves);
      const Word open = (playable ^ move) | ((move << 1) & g.board);
      if ((own_threats & open) != 0) continue;
      const Word threats = threats_of(g, rival | move, empty ^ move);
      const Word cell = answer(move, open, threats, open & ~shunned & ~(threats >> 1), own_threats);
      if (cell == 0 || (threats & ((open ^ cell) | (cell << 1))) != 0) return false;
      if (!seen_.insert(exact_key(g, hero | cell, rival | move))) continue;
      if (seen_.size() > most_played_out || !survives(hero | cell, rival | move, ply + 2))
        return false;
    }
    return true;
  }

  [[nodiscard]] CLAIMEVEN_INLINE Word live_marks(Word hero) const {
    Word marks = strategy_.marks;
    for (int i = 0; i < strategy_.pair_count; ++i) {
      if ((strategy_.pairs[i] & hero) != 0) marks &= ~strategy_.pairs[i];
    }
    return marks;
  }

  /// None if the hero is stuck. `threats` are the rival's.
  [[nodiscard]] CLAIMEVEN_INLINE Word answer(Word move, Word playable, Word threats, Word free,
                                             Word own_threats) const {
    if ((threats & playable) != 0) return first_of(threats & playable);
    for (int i = 0; i < strategy_.pair_count; ++i) {
      const Word pair = strategy_.pairs[i];
      if ((pair & move) != 0 && (pair & playable) != 0) return pair ^ move;
    }
    if (((move << 1) & free) != 0) return move << 1;
    return first_of(free != 0 ? free : playable & (own_threats >> 1));
  }

  const G& g;
  int target_;
  Strategy<Word> strategy_;
  PositionSet<Word> seen_;
};

// NOLINTEND(readability-suspicious-call-argument)

}  // namespace claimeven::detail
