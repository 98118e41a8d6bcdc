// How much of a move's proof is there already. A proof that leads back into proven positions is
// small, and no rating of one position alone can know which move does that.

/// A node's children, and what the table knows of them. The node must outlive this.
template <class G>
struct Glance {
  CLAIMEVEN_NOINLINE Glance(const G& g, const Table<WordOf<G>>& table, const Node<G>& node,
                            int target)
      : children(g, node), reaches(children.unstoppable() != 0) {
    if (reaches) return;
    const ChildKeys<G> keys(children);
    for (int child = 0; child < children.size(); ++child) {
      const Range known = -table.find(keys.key(child), keys.key(child).hash());
      reaches |= known.lower >= target;
      open |= (known.upper < target ? 0U : 1U) << child;
    }
  }

  Children<G> children;
  bool reaches;       ///< Whether some move reaches the target.
  unsigned open = 0;  ///< The children that are not refuted.
};

/// What a move's rating gains from the replies that need no search. `after` is the node that it
/// leads to, which has more than three empty cells, and `target` is for the side that made it.
template <class G>
CLAIMEVEN_NOINLINE int foresee(const G& g, const Table<WordOf<G>>& table, const Node<G>& after,
                               int target) {
  constexpr int settled = 1 << 20;
  const Glance<G> replies(g, table, after, 1 - target);
  if (replies.reaches) return -settled;
  int left = 0;
  for (unsigned open = replies.open; open != 0; open &= open - 1) {
    const Node<G> replied = replies.children.node(std::countr_zero(open));
    const Glance<G> answers(g, table, replied, target);
    if (answers.reaches) continue;
    if (answers.open == 0) return -settled;
    ++left;
  }
  const int size = replies.children.size();
  return left == 0 ? settled : tuning::foresight_weight * (size - left) / size;
}
