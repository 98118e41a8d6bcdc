// Looks among a node's children for one whose follow-up bound reaches the target. Vector tests
// pick out the few children that are worth the exact rules of follow_up.inc.

template <class G>
class SureMoveFinder {
 public:
  CLAIMEVEN_INLINE SureMoveFinder(const Children<G>& children, int target)
      : children_(children),
        target_(target),
        ply_(children.parent().ply + 1),
        hurried_(uses(tuning::Technique::deadline) && target < 0 &&
                 win_at<G>(ply_) + target < tuning::deadline_stones) {}

  /// A bound of at least the target and its move, or else no_bound.
  [[nodiscard]] CLAIMEVEN_INLINE Proof find() const {
    Bitboard odd_threats = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      const Stand<G, Lanes> stands = children_.stand_lanes(first);
      odd_threats |= union_of_lanes(stands.threats & stands.raised_odd());
    }

    // Every choice of columns to flip that leaves an even number of bases.
    const bool odd = (G::cells - ply_) % 2 != 0;
    const Bitboard flippable =
        uses(tuning::Technique::flips) ? whole_columns<G>(odd_threats) & G::bottom_row : 0;
    Bitboard choice = 0;
    do {
      if ((count(choice) % 2 != 0) == odd) {
        const Proof proof = by_pairing(whole_columns<G>(choice));
        if (proof.bound >= target_) return proof;
      }
      choice = (choice - flippable) & flippable;
    } while (choice != 0);

    if (target_ > 0) return {no_bound};
    if (!odd)
      return uses(tuning::Technique::trade) && odd_threats != 0 ? by_trade() : Proof{no_bound};
    const Proof proof = uses(tuning::Technique::claimodd) ? by_claimodd() : Proof{no_bound};
    return proof.bound < target_ && hurried_ ? by_delay() : proof;
  }

 private:
  [[nodiscard]] CLAIMEVEN_INLINE Proof by_pairing(Bitboard flipped) const {
    unsigned candidates = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      const Stand<G, Lanes> stands = children_.stand_lanes(first);
      Lanes obstacles = flipped & ~whole_columns<G>(stands.threats & stands.raised_odd());
      if (!hurried_) obstacles |= pairing_obstacles(stands, flipped, target_);
      candidates |= empty_lanes(obstacles) << first;
    }
    // In a hurry there is no vector test, so skip the moves that leave a surviving line untouched.
    Bitboard hopeful = G::board;
    for (candidates &= children_.all(); candidates != 0; candidates &= candidates - 1) {
      const int child = std::countr_zero(candidates);
      if ((children_.move(child) & hopeful) == 0) continue;
      const auto [bound, obstacle] = pairing_bound(children_.stand(child), flipped, ply_, target_);
      if (bound >= target_) return {bound, children_.move(child)};
      if (hurried_) hopeful &= obstacle;
    }
    return {no_bound};
  }

  [[nodiscard]] CLAIMEVEN_INLINE Proof by_claimodd() const {
    unsigned candidates = 0;
    CLAIMEVEN_FOR_EACH_GROUP(first, children_.size()) {
      const Stand<G, Lanes> stands = children_.stand_lanes(first);
      const Lanes unclaimable = stands.attacker | (stands.empty & ~stands.raised_odd());
      candidates |= empty_lanes(any_crossing_line(unclaimable)) << first;
    }
    for (candidates &= children_.all(); candidates != 0; candidates &= candidates - 1) {
      const int child = std::countr_zero(candidates);
      if (claimodd_holds(children_.stand(child))) return {0, children_.move(child)};
    }
    return {no_bound};
  }

  [[nodiscard]] CLAIMEVEN_INLINE Proof by_trade() const {
    for (int child = 0; child < children_.size(); ++child) {
      const Stand<G, Bitboard> stand = children_.stand(child);
      const Bitboard odd_threats = stand.threats & stand.raised_odd();
      for (Bitboard rest = odd_threats & up_to<G>(odd_threats); rest != 0; rest &= rest - 1) {
        if (trade_holds(stand, first_of(rest))) return {0, children_.move(child)};
      }
    }
    return {no_bound};
  }

  [[nodiscard]] CLAIMEVEN_INLINE Proof by_delay() const {
    // The emptiest column lasts longest, and an outer one lends the attacker the fewest lines.
    const Bitboard empty = G::board & ~(children_.parent().mover | children_.parent().other);
    Bitboard column = 0;
    for (int i = 0; i < G::columns; ++i) {
      const Bitboard next = G::column_mask(i % 2 == 0 ? i / 2 : G::columns - 1 - i / 2);
      if (count(empty & next) > count(empty & column)) column = next;
    }
    Bitboard hopeful = G::board;
    for (int child = 0; child < children_.size(); ++child) {
      if ((children_.move(child) & hopeful) == 0) continue;
      const auto [bound, obstacle] = delay_bound(children_.stand(child), column, ply_, target_);
      if (bound >= target_) return {bound, children_.move(child)};
      hopeful &= obstacle;
    }
    return {no_bound};
  }

  const Children<G>& children_;
  int target_;
  int ply_;       ///< Of the children.
  bool hurried_;  ///< The attacker has so few stones in which to win that deadlines matter.
};
