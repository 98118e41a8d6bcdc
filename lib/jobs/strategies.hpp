// The search's bounds without search, as the strategies of a proof. Nothing here is trusted: each
// strategy is played out before it is used.
#pragma once

#include "claimeven/detail/search/kernel/portable.hpp"
#include "jobs/proof_steps.hpp"

namespace claimeven::detail {

/// Offers `accept` the strategies by which the hero, who has just moved, should reach `target`,
/// until it takes one. The rival has a move, and cannot win at once.
template <class G, class Accept>
class StrategyFinder {
 public:
  using Word = typename G::Word;

  StrategyFinder(const G& geometry, Word hero, Word rival, int target, const Accept& accept)
      : g(geometry),
        position_(g, hero, rival, threats_of(g, hero, g.board & ~(hero | rival))),
        odd_threats_(position_.threats & position_.raised_odd()),
        ply_(count(hero | rival)),
        target_(target),
        accept_(accept) {}

  [[nodiscard]] bool find() const { return by_pairing() || by_trade() || by_claims(); }

 private:
  [[nodiscard]] bool by_pairing() const {
    portable::Flips<G> flips(g, odd_threats_, ply_);
    for (Word flipped = 0; flips.next(flipped);) {
      if (portable::pairing_bound(position_, flipped) >= target_ && accept_(pairing(flipped)))
        return true;
    }
    return false;
  }

  /// Pairs the bases as pairing_bound() did.
  [[nodiscard]] Strategy<Word> pairing(Word flipped) const {
    const portable::Pairing<G, Word> cells(position_, flipped);
    Strategy<Word> strategy{cells.claimed};
    Word unpaired = cells.base;
    for (const int step : crossing_steps(g)) {
      for (Word starts = line_starts(g, cells.open, step); starts != 0;
           starts = without_first(starts)) {
        const Word needs = whole_lines(g, first_of(starts), step) & position_.empty;
        const Word spare = needs & unpaired;
        const Word first = position_.follower | (with_cells_beneath(g, needs) & cells.claimed);
        if (without_first(spare) == 0 || any_line(g, first) != 0) continue;
        const Word pair = first_of(spare) | first_of(without_first(spare));
        strategy.add_pair(pair);
        unpaired = unpaired ^ pair;
      }
    }
    return strategy;
  }

  /// The hero is stuck once the other column is full, and then gives up the threat.
  [[nodiscard]] bool by_trade() const {
    if (target_ > 0 || count(position_.empty) % 2 != 0) return false;
    for (Word rest = odd_threats_ & up_to(g, odd_threats_); rest != 0; rest = without_first(rest)) {
      const Word threat = first_of(rest);
      if (!portable::trade_holds(position_, threat)) continue;
      const Word raised = position_.empty & ~position_.playable & ~with_cells_beneath(g, threat);
      for (Word others = position_.playable & ~whole_columns(g, threat); others != 0;
           others = without_first(others)) {
        const Word claimed = (g.even_cells ^ whole_columns(g, first_of(others))) & raised;
        const Word open = position_.empty & ~claimed & up_to(g, position_.threats & claimed);
        if (any_line(g, position_.attacker | open) == 0 && accept_({claimed | threat})) return true;
      }
    }
    return false;
  }

  [[nodiscard]] bool by_claims() const {
    if (target_ > 1) return false;
    const portable::ClaimGoal<G> goal(g, ply_, target_);
    portable::ClaimSearch<G> search(position_, goal);
    portable::LineList<G> lines;
    if (!search.has_hope() ||
        !lines.fill(g, position_.attacker, position_.empty,
                    threats_of(g, position_.attacker, position_.empty)) ||
        search.bound(lines) < target_) {
      return false;
    }
    Strategy<Word> strategy{search.claims().claimed};
    for (int i = 0; i < search.claims().pairs; ++i) strategy.add_pair(search.pair(i));
    return accept_(strategy);
  }

  const G& g;
  portable::FollowUp<G, Word> position_;
  Word odd_threats_;
  int ply_;
  int target_;
  const Accept& accept_;
};

}  // namespace claimeven::detail
