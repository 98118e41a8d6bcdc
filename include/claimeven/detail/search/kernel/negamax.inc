// The search: fail-soft negamax with a null window.

template <class G>
Proof<G> search(Worker<G>& worker, const Node<G>& node, int target);

/// Searches a child, and stores what that proves. Gives the bound for the side to move in it.
template <class G, class AnyTable>
CLAIMEVEN_INLINE int search_and_store(Worker<G>& worker, AnyTable& table, const Node<G>& child,
                                      const Key<WordOf<G>>& key, std::uint64_t hash, int target) {
  const std::uint64_t start = worker.nodes();
  const int bound = search<G>(worker, child, target).bound;
  if (!worker.unwinding())
    table.store(key, hash, Range::from(bound, target), worker.nodes() - start);
  return bound;
}

/// The same where teammates may be at work on the child, or have just finished it.
template <class G>
int search_in_team(Worker<G>& worker, const Node<G>& child, const Key<WordOf<G>>& key,
                   std::uint64_t hash, int target) {
  const Range known = worker.table().find(key, hash);
  if (known.decides(target)) return known.bound_for(target);
  worker.enter(key, hash, target);
  int bound = search_and_store<G>(worker, worker.table(), child, key, hash, target);
  worker.leave(bound);
  return bound;
}

/// Searches the children in order, without a table.
template <class G>
CLAIMEVEN_INLINE Proof<G> search_plainly(Worker<G>& worker, const Children<G>& children,
                                         int target) {
  int best = -infinity;
  WordOf<G> failed = 0;
  MoveQueue queue = MoveOrder<G, false>(children).queue(children.all(), worker.history());
  while (!queue.empty()) {
    const int child = queue.pop();
    const WordOf<G> move = children.move(child);
    const int bound = -search<G>(worker, children.node(child), 1 - target).bound;
    if (worker.unwinding()) return {0};
    if (bound >= target) {
      if (children.size() > 1) worker.history().record(children.parent(), move, failed);
      return {bound, move};
    }
    best = std::max(best, bound);
    failed |= move;
  }
  return {best};
}

/// The last steps of search().
template <class G, bool Early, class AnyTable>
CLAIMEVEN_INLINE Proof<G> search_children(Worker<G>& worker, AnyTable& table,
                                          const Children<G>& children, int target) {
  const G& g = children.geometry();
  const Node<G>& node = children.parent();
  const std::uint64_t start = worker.nodes();

  // 6. Fetch the children's entries, and rate the children while those are on their way.
  const ChildKeys<G> keys(children);
  std::array<std::uint64_t, G::max_columns> hashes;
  for (int child = 0; child < children.size(); ++child) {
    hashes[child] = table.hash(keys.key(child));
    table.prefetch(hashes[child]);
  }
  MoveOrder<G, Early> order(children);
  order.consult_model(keys, target);

  // 7. Cut off on a child that the table or the book proves, and drop those that are refuted.
  const bool in_book = Early && worker.book().reaches(node.ply + 1);
  int best = -infinity;
  unsigned open = 0;
  for (int child = 0; child < children.size(); ++child) {
    Range known = -table.find(keys.key(child), hashes[child]);
    if (in_book) {
      known = known & -worker.book().find(g.rules, {node.other, node.mover | children.move(child)});
    }
    if (known.lower >= target) return {known.lower, children.move(child)};
    const bool refuted = known.upper < target;
    best = std::max(best, refuted ? known.upper : -infinity);
    open |= (refuted ? 0U : 1U) << child;
  }

  // 8. Search the rest, the most promising first. Once the first has failed, all will probably be
  //    needed, so a team splits up: a child that a teammate is in goes to the back of the queue.
  order.think_again(worker, open, target);
  MoveQueue queue = order.queue(open, worker.history());
  WordOf<G> failed = 0;
  const bool shared = Early && worker.in_team() && g.cells - node.ply >= tuning::share_empties;
  for (unsigned may_wait = 0, seen = 0; !queue.empty(); may_wait = ~seen) {
    const int child = queue.pop();
    const std::uint64_t hash = hashes[child];
    seen |= 1U << child;
    if (shared && ((may_wait >> child) & 1) != 0 && worker.is_taken(node.ply + 1, hash)) {
      queue.push(child);
      continue;
    }
    const std::uint64_t child_start = worker.nodes();
    const Node<G> next = children.node(child);
    const Key<WordOf<G>> key = keys.key(child);
    const int bound = shared ? -search_in_team<G>(worker, next, key, hash, 1 - target)
                             : -search_and_store<G>(worker, table, next, key, hash, 1 - target);
    if (worker.unwinding()) return {0};
    if (bound >= target) {
      if (children.size() > 1) worker.history().record(node, children.move(child), failed);
      if (Early) worker.recent_work().record(node.ply, worker.nodes() - start);
      worker.on_cutoff(node, target, start, child_start);
      return {bound, children.move(child)};
    }
    best = std::max(best, bound);
    failed |= children.move(child);
  }
  if (Early) worker.recent_work().record(node.ply, 0);
  return {best};
}

/// Tells whether the score of `node`, which has a move, reaches `target`.
///   bound >= target: the score is at least the bound, by the move returned.
///   bound <  target: the score is at most the bound.
/// The result means nothing if the worker is unwinding.
template <class G>
Proof<G> search(Worker<G>& worker, const Node<G>& node, int target) {
  const G& g = worker.geometry();
  CLAIMEVEN_ASSERT(is_sound(g, node) && node.moves != 0);
  CLAIMEVEN_ASSERT(-infinity < target && target < infinity && !worker.unwinding());
  if (!worker.may_continue()) return {0};
  worker.count_node();

  // 1. Neither side wins with its next stone.
  const int floor = -win_at(g.cells, node.ply + 3);
  if (floor >= target || node.ply >= g.cells - 2) return {floor, first_of(node.moves)};

  // 2. Play all moves. One that leaves no safe reply wins; any other win takes longer.
  const Children<G> children(g, node);
  if (const unsigned wins = children.unstoppable(); wins != 0) {
    return {win_at(g.cells, node.ply + 2), children.move(std::countr_zero(wins))};
  }
  const int ceiling = win_at(g.cells, node.ply + 4);
  if (ceiling < target) return {ceiling};

  // 3. Playing out the last stones costs less than any way of avoiding it.
  if (is_at_horizon(g.cells, node.ply, target, worker.is_shallow()))
    return search_plainly(worker, children, target);

  // 4. Following up after some move may be good enough.
  if (uses(tuning::Technique::follow_up)) {
    const Proof<G> sure = SureMoveFinder<G>(children, target).find();
    if (sure.bound >= target) return sure;
  }

  // 5. Large subtrees get the shared table and the model, and small ones the thread's own table.
  if (!worker.is_shallow() && !is_late(g.cells, node.ply, target))
    return search_children<G, true>(worker, worker.table(), children, target);
  if constexpr (uses(tuning::Technique::late_table)) {
    return search_children<G, false>(worker, worker.late_table(), children, target);
  } else {
    return search_children<G, false>(worker, worker.table(), children, target);
  }
}
