// The order of moves. It decides how long a search takes, and never what it finds.

/// Ranks a node's children by their threats, their place and their recent success; by the model if
/// the node is early; and if its subtree is large, by the judge, the network and foresight.
template <class G, bool Early>
class MoveOrder {
 public:
  CLAIMEVEN_INLINE explicit MoveOrder(const Children<G>& children) : children_(children) {}

  CLAIMEVEN_INLINE void consult_model([[maybe_unused]] const ChildKeys<G>& keys,
                                      [[maybe_unused]] int target) {
    if constexpr (by_model) {
      if (children_.size() == 1) return;
      // Large subtrees are too costly to give the model many samples, and a move that fails wastes
      // the most there. The judge has learnt which opening moves fail.
      judged_ = uses(tuning::Technique::judge) &&
                stones_allowed(children_.geometry().cells, children_.parent().ply, target) >=
                    tuning::judge_stones;
      if (!judged_) {
        rate_by_model(order_weights<G>, children_, keys, target, ratings_);
        return;
      }
      using Sum = std::conditional_t<is_standard<G>, RowSum, ExactRowSum>;
      rate_by_model<Sum>(order_weights<G>, children_, keys, target, ratings_);
      if constexpr (is_standard<G>) {
        rate_by_model(model::judge_weights, children_, keys, model::judge_target, ratings_);
      }
    }
  }

  /// Where the table has left a choice, adds the ratings that the work in store is worth.
  CLAIMEVEN_INLINE void think_again([[maybe_unused]] Worker<G>& worker,
                                    [[maybe_unused]] unsigned open, [[maybe_unused]] int target) {
    if constexpr (by_model) {
      if ((open & (open - 1)) == 0) return;
      const int work = worker.recent_work().at(children_.parent().ply,
                                               is_opening(target) ? tuning::outcome_work : 0);
      if (work >= tuning::network_work) {
        think_again(worker.network(), &worker.table(), worker.history(), open, target, work);
      }
    }
  }

  /// The same for so much RecentWork. Each step takes as long as dozens of nodes.
  CLAIMEVEN_NOINLINE void think_again(const network::Network& network,
                                      const Table<WordOf<G>>* table, const History<G>& history,
                                      unsigned open, int target, int work) {
    const G& g = children_.geometry();
    if (uses(tuning::Technique::network) && is_opening(target)) add_odds_between_moves(network);
    if (work < tuning::foresight_work) return;

    const bool by_outcome = uses(tuning::Technique::network) && work >= tuning::outcome_work &&
                            (target == 0 || target == 1);
    const unsigned rivals =
        near_top(open, history, by_outcome ? tuning::outcome_margin : tuning::foresight_margin);
    if (std::has_single_bit(rivals)) return;
    for (unsigned rest = rivals; rest != 0; rest &= rest - 1) {
      const int child = std::countr_zero(rest);
      const Node<G> next = children_.node(child);
      if (uses(tuning::Technique::foresight) && table != nullptr) {
        ratings_[child] += foresee(g, *table, next, target);
      }
      if (by_outcome) {
        const int odds = surest_odds - odds_to_win(network, g.rules, {next.mover, next.other});
        ratings_[child] += odds * tuning::outcome_weight / network::output_one;
      }
    }
  }

  /// The `open` children, the most promising first.
  [[nodiscard]] CLAIMEVEN_INLINE MoveQueue queue(unsigned open, const History<G>& history) const {
    MoveQueue queue;
    if ((open & (open - 1)) == 0) {
      if (open != 0) queue.insert(0, std::countr_zero(open));
      return queue;
    }

    Ranker<G::max_columns> ranks;
    for (; open != 0; open &= open - 1) {
      const int child = std::countr_zero(open);
      queue.insert(ranks.add(rating(child, history)), child);
    }
    return queue;
  }

 private:
  static constexpr bool by_model = Early && uses(tuning::Technique::model);

  [[nodiscard]] CLAIMEVEN_INLINE bool is_opening(int target) const {
    return stones_allowed(children_.geometry().cells, children_.parent().ply, target) >=
           tuning::network_stones;
  }

  void add_odds_between_moves(const network::Network& network) {
    const G& g = children_.geometry();
    const Node<G>& node = children_.parent();
    const network::Judgement judgement =
        network.judge(geometry_of(g.rules), {node.mover, node.other});
    for (int child = 0; child < children_.size(); ++child) {
      ratings_[child] += judgement.moves[column_of(g, children_.move(child))] *
                         tuning::network_weight / network::output_one;
    }
  }

  /// Those of the `open` children that are rated within `margin` of the best.
  [[nodiscard]] unsigned near_top(unsigned open, const History<G>& history, int margin) const {
    Ratings<G> so_far{};
    int top = std::numeric_limits<int>::min();
    for (unsigned rest = open; rest != 0; rest &= rest - 1) {
      const int child = std::countr_zero(rest);
      top = std::max(top, so_far[child] = rating(child, history));
    }
    for (int child = 0; child < children_.size(); ++child) {
      if (so_far[child] + margin < top) open &= ~(1U << child);
    }
    return open;
  }

  [[nodiscard]] CLAIMEVEN_INLINE int rating(int child, const History<G>& history) const {
    const G& g = children_.geometry();
    const WordOf<G> move = children_.move(child);
    const int threats = count(children_.node(child).threats);
    const int off_centre = std::abs(4 * column_of(g, move) - (2 * g.columns - 1));
    return (by_model ? ratings_[child] + tuning::threat_weight_with_model * threats
                     : tuning::threat_weight * threats) +
           (judged_ ? bonus_beside_judge(move, history) : history.bonus(children_.parent(), move)) -
           tuning::centre_weight * off_centre + tuning::row_weight * row_of(g, move);
  }

  /// The judge of 7x6 replaces the history, which differs between threads, so that a team agrees on
  /// which large subtree to prove. On other boards the history still saves nodes.
  [[nodiscard]] CLAIMEVEN_INLINE int bonus_beside_judge(WordOf<G> move,
                                                        const History<G>& history) const {
    if constexpr (is_standard<G>) return 0;
    const Node<G>& node = children_.parent();
    return history.bonus(node, move) / 2 +
           (move == node.last_move << 1 ? tuning::on_top_weight : 0);
  }

  static_assert(G::max_columns <= MoveQueue::capacity);

  const Children<G>& children_;
  Ratings<G> ratings_{};
  bool judged_ = false;
};
