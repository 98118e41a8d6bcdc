// All children of a node at once, one in each lane.

/// One word for each child.
struct alignas(64) Words {
  std::array<Bitboard, 8> at;

  [[nodiscard]] CLAIMEVEN_INLINE Lanes load(int first) const { return load_lanes(&at[first]); }
  CLAIMEVEN_INLINE void store(int first, Lanes lanes) { store_lanes(&at[first], lanes); }
};

/// The children of a node, from left to right. "Follower" is the side that moves in the node, and
/// "attacker" the side that moves in the children. Lanes past `size` hold nothing of meaning.
template <class G>
class Children {
 public:
  /// Plays every move of `parent`.
  CLAIMEVEN_INLINE explicit Children(const Node& parent)
      : parent_(parent), size_(count(parent.moves)), all_((1U << size_) - 1) {
    Bitboard moves = parent.moves;
    CLAIMEVEN_FOR_EACH_GROUP(first, size_) {
      const Lanes follower = take_cells(moves) | parent.mover;
      const Lanes stones = follower | parent.other;
      const Lanes threats = threats_of(follower, G::board & ~stones);
      const Lanes playable = playable_cells<G>(stones);
      const Lanes blocks = playable & threats;
      const Lanes replies = (blocks | keep_if_empty(playable, blocks)) & ~(threats >> 1);
      followers_.store(first, follower);
      threats_.store(first, threats);
      const Lanes safe = keep_if_empty(replies, blocks & (blocks - 1));
      replies_.store(first, safe);
      stuck_ |= empty_lanes(safe) << first;
    }
  }

  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Node& parent() const { return parent_; }
  [[nodiscard]] Bitboard move(int child) const { return followers_.at[child] ^ parent_.mover; }
  [[nodiscard]] Node node(int child) const {
    return {parent_.other,      followers_.at[child], threats_.at[child],
            replies_.at[child], move(child),          parent_.ply + 1};
  }

  /// One bit for each child.
  [[nodiscard]] unsigned all() const { return all_; }

  /// The children in which the attacker has no safe reply.
  [[nodiscard]] unsigned unstoppable() const { return stuck_ & all_; }

  [[nodiscard]] CLAIMEVEN_INLINE Stand<G, Lanes> stand_lanes(int first) const {
    return {followers_.load(first), Lanes{} | parent_.other, threats_.load(first)};
  }
  [[nodiscard]] CLAIMEVEN_INLINE Stand<G, Bitboard> stand(int child) const {
    return {followers_.at[child], parent_.other, threats_.at[child]};
  }

 private:
  Words followers_;
  Words threats_;
  Words replies_;
  const Node& parent_;
  int size_;
  unsigned all_;
  unsigned stuck_ = 0;
};
