// Looks among a node's children for one whose follow-up bound reaches the target. Vector tests
// pick out the few children that are worth the exact rules of follow_up.inc. Claims come last,
// as they cost the most.

template <class G>
class SureMoveFinder {
 public:
  CLAIMEVEN_INLINE SureMoveFinder(const Children<G>& children, int target)
      : g(children.geometry()),
        children_(children),
        target_(target),
        ply_(children.parent().ply + 1) {}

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

    if (uses(tuning::Technique::trade) && target_ <= 0 && odd_threats != 0 &&
        (g.cells - ply_) % 2 == 0) {
      const Proof<G> proof = by_trade();
      if (proof.bound >= target_) return proof;
    }
    return uses(tuning::Technique::claims) && target_ <= 1 ? by_claims() : Proof<G>{no_bound};
  }

 private:
  [[nodiscard]] CLAIMEVEN_INLINE Proof<G> by_pairing(WordOf<G> flipped) const {
    unsigned candidates = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      candidates |= pairing_candidates(children_.follow_up_lanes(first), flipped, target_) << first;
    }
    for (candidates &= children_.all(); candidates != 0; candidates &= candidates - 1) {
      const int child = std::countr_zero(candidates);
      const int bound = pairing_bound(children_.follow_up(child), flipped);
      if (bound >= target_) return {bound, children_.move(child)};
    }
    return {no_bound};
  }

  /// There is no vector test for claims, so this skips the moves that touch no line in the way.
  [[nodiscard]] CLAIMEVEN_NOINLINE Proof<G> by_claims() const {
    const Node<G>& node = children_.parent();
    const WordOf<G> empty = g.board & ~(node.mover | node.other);
    const ClaimGoal<G> goal(g, ply_, target_);
    LineList<G> lines;
    bool listed = false;
    WordOf<G> hopeful = g.board;
    for (int child = 0; child < children_.size(); ++child) {
      if ((children_.move(child) & hopeful) == 0) continue;
      const FollowUp<G, WordOf<G>> position = children_.follow_up(child);
      ClaimSearch<G> claims(position, goal);
      if (!claims.has_hope()) continue;
      if (!std::exchange(listed, true) && !lines.fill(g, node.other, empty, node.threats)) break;
      const int bound = claims.bound(lines);
      if (bound >= target_) return {bound, children_.move(child)};
      if (claims.obstacles() != 0) hopeful &= claims.obstacles();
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

  const G& g;
  const Children<G>& children_;
  int target_;
  int ply_;  ///< Of the children.
};
