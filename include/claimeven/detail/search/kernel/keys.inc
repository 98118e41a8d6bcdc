// What can still matter in each child, and the table keys made of it.

/// What one side can still use, in each child.
template <class G>
struct LiveCells {
  ChildWords<G> stones;   ///< Its stones in `lines`, and a marker on top of each column.
  ChildWords<G> threats;  ///< Its threats within reach.
  ChildWords<G> lines;  ///< The cells of the lines it can still complete, apart from those threats.
};

/// Many positions differ only in ways that no longer matter, and get the same key:
///  - Play never passes a cell that wins for both sides, or two threats of one side on top of each
///    other. Cells above those are out of reach.
///  - A line through its owner's threat adds nothing to that threat.
///  - A stone in no other line that its owner can complete is forgotten.
///  - A column in which nobody can complete a line offers only waiting moves. It is marked as full,
///    and the ply gives the number of those moves.
///
/// A side's key word holds its remaining stones, the markers, and its threats shifted up by one:
///
///     column, bottom first   X o O . T .      o forgotten, T a threat of X
///     X's word               1 0 0 1 0 1 0
///     O's word               0 0 1 1 0 0 0    the marker is the lowest bit that both have
///
/// Where the word lacks the last guard, a column without a marker is full, and a threat in a top
/// corner is kept as the stones of its line.
template <class G>
class ChildKeys {
 public:
  CLAIMEVEN_INLINE explicit ChildKeys(const Children<G>& children)
      : ply_(children.parent().ply + 1) {
    const G& g = children.geometry();
    CLAIMEVEN_FOR_EACH_GROUP(first, children.size()) {
      const FollowUp<G, LanesOf<G>> positions = children.follow_up_lanes(first);
      LanesOf<G> ours = positions.threats;
      LanesOf<G> theirs = positions.empty & children.parent().threats;
      const LanesOf<G> barriers = (ours & theirs) | (ours & (ours << 1)) | (theirs & (theirs << 1));
      const LanesOf<G> reach = positions.empty & up_to(g, barriers);
      ours &= reach & g.raisable;
      theirs &= reach & g.raisable;
      const LanesOf<G> our_lines = cells_in_lines(g, positions.follower | (reach & ~ours));
      const LanesOf<G> their_lines = cells_in_lines(g, positions.attacker | (reach & ~theirs));
      const LanesOf<G> live = whole_columns(g, ((our_lines | their_lines) & reach) | ours | theirs);
      const LanesOf<G> markers = (g.board & ~(positions.empty & live)) + g.bottom_row;

      follower.stones.store(first, (positions.follower & our_lines) | markers);
      follower.threats.store(first, ours);
      follower.lines.store(first, our_lines);
      attacker.stones.store(first, (positions.attacker & their_lines) | markers);
      attacker.threats.store(first, theirs);
      attacker.lines.store(first, their_lines);
      movers_.store(first, attacker.stones.load(first) | (theirs << 1));
      others_.store(first, follower.stones.load(first) | (ours << 1));
      if (!uses(tuning::Technique::forgetting)) {
        movers_.store(first, positions.attacker);
        others_.store(first, positions.follower);
      }
    }
    if (uses(tuning::Technique::mirroring) && ply_ < tuning::mirror_below_ply) {
      merge_mirror_images(g, children.size());
    }
  }

  [[nodiscard]] CLAIMEVEN_INLINE Key<WordOf<G>> key(int child) const {
    return {movers_[child], others_[child], ply_};
  }

  LiveCells<G> follower;
  LiveCells<G> attacker;

 private:
  void merge_mirror_images(const G& g, int size) {
    for (int child = 0; child < size; ++child) {
      const WordOf<G> mover = mirror(g, movers_[child]);
      const WordOf<G> other = mirror(g, others_[child]);
      if (mover < movers_[child] || (mover == movers_[child] && other < others_[child])) {
        movers_.set(child, mover);
        others_.set(child, other);
      }
    }
  }

  ChildWords<G> movers_;
  ChildWords<G> others_;
  int ply_;
};
