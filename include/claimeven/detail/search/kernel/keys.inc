// What can still matter in each child, and the table keys made of it.

/// One side's prospects in each child.
struct Prospects {
  Words stones;   ///< Its stones in `lines`, and a marker on top of each column.
  Words threats;  ///< Its threats within reach.
  Words lines;    ///< The cells of the lines it can still complete, apart from those threats.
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
template <class G>
class Outlook {
 public:
  CLAIMEVEN_INLINE explicit Outlook(const Children<G>& children) : ply_(children.parent().ply + 1) {
    CLAIMEVEN_FOR_EACH_GROUP(first, children.size()) {
      const Stand<G, Lanes> stands = children.stand_lanes(first);
      Lanes ours = stands.threats;
      Lanes theirs = stands.empty & children.parent().threats;
      const Lanes barriers = (ours & theirs) | (ours & (ours << 1)) | (theirs & (theirs << 1));
      const Lanes reach = stands.empty & up_to<G>(barriers);
      ours &= reach;
      theirs &= reach;
      const Lanes our_lines = cells_in_lines(stands.follower | (reach & ~ours));
      const Lanes their_lines = cells_in_lines(stands.attacker | (reach & ~theirs));
      const Lanes live = whole_columns<G>(((our_lines | their_lines) & reach) | ours | theirs);
      const Lanes markers = (G::board & ~(stands.empty & live)) + G::bottom_row;

      follower.stones.store(first, (stands.follower & our_lines) | markers);
      follower.threats.store(first, ours);
      follower.lines.store(first, our_lines);
      attacker.stones.store(first, (stands.attacker & their_lines) | markers);
      attacker.threats.store(first, theirs);
      attacker.lines.store(first, their_lines);
      movers_.store(first, attacker.stones.load(first) | (theirs << 1));
      others_.store(first, follower.stones.load(first) | (ours << 1));
      if (!uses(tuning::Technique::forgetting)) {
        movers_.store(first, stands.attacker);
        others_.store(first, stands.follower);
      }
    }
    if (uses(tuning::Technique::mirroring) && ply_ < tuning::mirror_below_ply) {
      merge_mirror_images(children.size());
    }
  }

  [[nodiscard]] CLAIMEVEN_INLINE Key key(int child) const {
    return {movers_.at[child], others_.at[child], ply_};
  }

  Prospects follower;
  Prospects attacker;

 private:
  void merge_mirror_images(int size) {
    for (int child = 0; child < size; ++child) {
      const Bitboard mover = mirror<G>(movers_.at[child]);
      const Bitboard other = mirror<G>(others_.at[child]);
      if (mover < movers_.at[child] || (mover == movers_.at[child] && other < others_.at[child])) {
        movers_.at[child] = mover;
        others_.at[child] = other;
      }
    }
  }

  Words movers_;
  Words others_;
  int ply_;
};
