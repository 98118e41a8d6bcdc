// The order of moves. It decides how long a search takes, and never what it finds.

/// Ranks a node's children by their threats and their place; by their recent success; by the model
/// if the node is early; and if its subtree is large, by the judge on 7x6 and the network
/// elsewhere.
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

  /// The network takes as long as dozens of nodes, so it waits until the table has left a choice.
  CLAIMEVEN_INLINE void consult_network([[maybe_unused]] const Worker<G>& worker,
                                        [[maybe_unused]] unsigned open,
                                        [[maybe_unused]] int target) {
    if constexpr (by_model && !is_standard<G>) {
      const G& g = children_.geometry();
      const Node<G>& node = children_.parent();
      if (!judged_ || (open & (open - 1)) == 0 ||
          stones_allowed(g.cells, node.ply, target) < tuning::network_stones) {
        return;
      }
      const network::Judgement judgement = worker.judge(node);
      for (int child = 0; child < children_.size(); ++child) {
        ratings_[child] += judgement.moves[column_of(g, children_.move(child))] *
                           tuning::network_weight / network::output_one;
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
