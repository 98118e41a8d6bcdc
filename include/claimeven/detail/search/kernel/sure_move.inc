// Looks among a node's children for one whose follow-up bound reaches the target. Vector tests
// pick out the few children that are worth the exact rules of follow_up.inc.

template <class G>
class SureMoveFinder {
 public:
  CLAIMEVEN_INLINE SureMoveFinder(const Children<G>& children, int target)
      : g(children.geometry()),
        children_(children),
        target_(target),
        ply_(children.parent().ply + 1),
        hurried_(uses(tuning::Technique::deadline) && target < 0 &&
                 win_at(g.cells, ply_) + target < tuning::deadline_stones) {}

  /// A bound of at least the target and its move, or else no_bound.
  [[nodiscard]] CLAIMEVEN_INLINE Proof<G> find() const {
    WordOf<G> odd_threats = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      const FollowUp<G, LanesOf<G>> positions = children_.follow_up_lanes(first);
      odd_threats |= union_of_lanes(positions.threats & positions.raised_odd());
    }

    Flips<G> flips(g, uses(tuning::Technique::flips) ? odd_threats : 0, ply_);
    for (WordOf<G> flipped = 0; flips.next(flipped);) {
      const Proof<G> proof = by_pairing(flipped);
      if (proof.bound >= target_) return proof;
    }

    if (target_ > 0) return {no_bound};
    if ((g.cells - ply_) % 2 == 0)
      return uses(tuning::Technique::trade) && odd_threats != 0 ? by_trade() : Proof<G>{no_bound};
    const Proof<G> proof = uses(tuning::Technique::claimodd) ? by_claimodd() : Proof<G>{no_bound};
    return proof.bound < target_ && hurried_ ? by_delay() : proof;
  }

 private:
  [[nodiscard]] CLAIMEVEN_INLINE Proof<G> by_pairing(WordOf<G> flipped) const {
    unsigned candidates = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      const FollowUp<G, LanesOf<G>> positions = children_.follow_up_lanes(first);
      LanesOf<G> obstacles =
          flipped & ~whole_columns(g, positions.threats & positions.raised_odd());
      if (!hurried_) obstacles |= pairing_obstacles(positions, flipped, target_);
      candidates |= empty_lanes(obstacles) << first;
    }
    // In a hurry there is no vector test, so skip the moves that leave a surviving line untouched.
    WordOf<G> hopeful = g.board;
    for (candidates &= children_.all(); candidates != 0; candidates &= candidates - 1) {
      const int child = std::countr_zero(candidates);
      if ((children_.move(child) & hopeful) == 0) continue;
      const auto [bound, obstacle] =
          pairing_bound(children_.follow_up(child), flipped, ply_, target_);
      if (bound >= target_) return {bound, children_.move(child)};
      if (hurried_) hopeful &= obstacle;
    }
    return {no_bound};
  }

  [[nodiscard]] CLAIMEVEN_INLINE Proof<G> by_claimodd() const {
    unsigned candidates = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      const FollowUp<G, LanesOf<G>> positions = children_.follow_up_lanes(first);
      const LanesOf<G> unclaimable =
          positions.attacker | (positions.empty & ~positions.raised_odd());
      candidates |= empty_lanes(any_crossing_line(g, unclaimable)) << first;
    }
    for (candidates &= children_.all(); candidates != 0; candidates &= candidates - 1) {
      const int child = std::countr_zero(candidates);
      if (claimodd_holds(children_.follow_up(child))) return {0, children_.move(child)};
    }
    return {no_bound};
  }

  [[nodiscard]] CLAIMEVEN_INLINE Proof<G> by_trade() const {
    for (int child = 0; child < children_.size(); ++child) {
      const FollowUp<G, WordOf<G>> position = children_.follow_up(child);
      const WordOf<G> odd_threats = position.threats & position.raised_odd();
      for (WordOf<G> rest = odd_threats & up_to(g, odd_threats); rest != 0;
           rest = without_first(rest)) {
        if (trade_holds(position, first_of(rest))) return {0, children_.move(child)};
      }
    }
    return {no_bound};
  }

  [[nodiscard]] CLAIMEVEN_INLINE Proof<G> by_delay() const {
    // The emptiest column lasts longest, and an outer one lends the attacker the fewest lines.
    const WordOf<G> empty = g.board & ~(children_.parent().mover | children_.parent().other);
    WordOf<G> column = 0;
    for (int i = 0; i < g.columns; ++i) {
      const WordOf<G> next = g.column_mask(i % 2 == 0 ? i / 2 : g.columns - 1 - i / 2);
      if (count(empty & next) > count(empty & column)) column = next;
    }
    WordOf<G> hopeful = g.board;
    for (int child = 0; child < children_.size(); ++child) {
      if ((children_.move(child) & hopeful) == 0) continue;
      const auto [bound, obstacle] = delay_bound(children_.follow_up(child), column, ply_, target_);
      if (bound >= target_) return {bound, children_.move(child)};
      hopeful &= obstacle;
    }
    return {no_bound};
  }

  const G& g;
  const Children<G>& children_;
  int target_;
  int ply_;       ///< Of the children.
  bool hurried_;  ///< The attacker has so few stones in which to win that deadlines matter.
};
