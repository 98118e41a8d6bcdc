// All children of a node at once, one in each lane.

/// The children of a node, from left to right. "Follower" is the side that moves in the node, and
/// "attacker" the side that moves in the children. Lanes past `size` hold nothing of meaning.
template <class G>
class Children {
 public:
  /// Plays every move of `parent`, which has one.
  CLAIMEVEN_INLINE Children(const G& geometry, const Node<G>& parent)
      : g(geometry), parent_(parent), size_(count(parent.moves)), all_((1U << size_) - 1) {
    CLAIMEVEN_ASSERT(0 < size_ && size_ <= G::max_columns);
    WordOf<G> moves = parent.moves;
    CLAIMEVEN_FOR_EACH_GROUP(first, size_) {
      const LanesOf<G> follower = take_cells(moves) | parent.mover;
      const LanesOf<G> stones = follower | parent.other;
      const LanesOf<G> threats = threats_of(g, follower, g.board & ~stones);
      const LanesOf<G> replies = safe_moves(g, stones, threats);
      followers_.store(first, follower);
      threats_.store(first, threats);
      replies_.store(first, replies);
      stuck_ |= empty_lanes(replies) << first;
    }
  }

  [[nodiscard]] const G& geometry() const { return g; }
  [[nodiscard]] int size() const { return size_; }
  [[nodiscard]] const Node<G>& parent() const { return parent_; }
  [[nodiscard]] WordOf<G> move(int child) const { return followers_[child] ^ parent_.mover; }
  [[nodiscard]] Node<G> node(int child) const {
    return {parent_.other,   followers_[child], threats_[child],
            replies_[child], move(child),       parent_.ply + 1};
  }

  /// One bit for each child.
  [[nodiscard]] unsigned all() const { return all_; }

  /// The children in which the attacker has no safe reply.
  [[nodiscard]] unsigned unstoppable() const { return stuck_ & all_; }

  [[nodiscard]] CLAIMEVEN_INLINE FollowUp<G, LanesOf<G>> follow_up_lanes(int first) const {
    return {g, followers_.load(first), LanesOf<G>{} | parent_.other, threats_.load(first)};
  }
  [[nodiscard]] CLAIMEVEN_INLINE FollowUp<G, WordOf<G>> follow_up(int child) const {
    return {g, followers_[child], parent_.other, threats_[child]};
  }

 private:
  static_assert(G::max_columns < 8 * int{sizeof(unsigned)}, "a set of children is one word");

  ChildWords<G> followers_;
  ChildWords<G> threats_;
  ChildWords<G> replies_;
  const G& g;
  const Node<G>& parent_;
  int size_;
  unsigned all_;
  unsigned stuck_ = 0;
};
