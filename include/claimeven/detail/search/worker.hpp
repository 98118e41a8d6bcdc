// What one thread carries through a search: its tables, its node count and its teammates.
#pragma once

#include <array>
#include <cstdint>

#include "claimeven/detail/search/engine.hpp"
#include "claimeven/detail/search/history.hpp"
#include "claimeven/detail/search/late_table.hpp"
#include "claimeven/detail/search/node.hpp"
#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/search/recent_work.hpp"
#include "claimeven/detail/search/table.hpp"
#include "claimeven/detail/search/team.hpp"

namespace claimeven::detail {

/// A ColumnProof with the move as a cell.
template <class G>
struct Proof {
  int bound;
  typename G::Word move = 0;
};

template <class G>
struct FamilyTables final : ThreadTables {
  void clear() override {
    late_table.clear();
    history = {};
  }

  LateTable<G> late_table;
  History<G> history;
};

template <class G>
class Worker {
 public:
  using Word = typename G::Word;

  // NOLINTNEXTLINE(*-member-init): path_ is written before it is read, and costly to zero.
  Worker(const G& geometry, Table<Word>& table, ThreadTables& tables, Prover& prover, int member,
         std::uint64_t allowance, bool shallow)
      : geometry_(geometry),
        table_(table),
        tables_(static_cast<FamilyTables<G>&>(tables)),
        book_(prover.book()),
        prover_(prover),
        next_check_in_(allowance),
        shallow_(shallow),
        observer_(member == 0 ? prover.observer() : nullptr),
        team_(prover.team()),
        member_(member) {}

  [[nodiscard]] CLAIMEVEN_INLINE const G& geometry() const {
    if constexpr (is_standard<G>) return standard_geometry;
    return geometry_;
  }
  [[nodiscard]] Table<Word>& table() const { return table_; }
  [[nodiscard]] LateTable<G>& late_table() const { return tables_.late_table; }
  [[nodiscard]] History<G>& history() const { return tables_.history; }
  [[nodiscard]] const BookProbe& book() const { return book_; }
  [[nodiscard]] const network::Network& network() const { return prover_.engine().network(); }
  [[nodiscard]] RecentWork<G::max_cells>& recent_work() { return recent_work_; }
  [[nodiscard]] bool is_shallow() const { return shallow_; }
  [[nodiscard]] bool in_team() const { return team_ != nullptr; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t unreported_nodes() const { return nodes_ - reported_; }

  CLAIMEVEN_INLINE void count_node() { ++nodes_; }

  /// Whether the search may enter another node. If not, it is now unwinding.
  CLAIMEVEN_INLINE bool may_continue() { return nodes_ < next_check_in_ || check_in(); }

  /// While this holds, searches return at once, and what they return is neither used nor stored.
  [[nodiscard]] CLAIMEVEN_INLINE bool unwinding() const { return unwinding_; }

  /// The search of the node began at the count `start`, and that of its last move at `last_start`.
  CLAIMEVEN_INLINE void on_cutoff(const Node<G>& node, int target, std::uint64_t start,
                                  std::uint64_t last_start) const {
    if (observer_ != nullptr) {
      (*observer_)({{node.mover, node.other}, target, start, nodes_ - start, last_start - start});
    }
  }

  /// In a team: whether a teammate is in this position.
  [[nodiscard]] bool is_taken(int ply, std::uint64_t hash) const {
    return team_->is_taken(ply, hash);
  }

  /// In a team: tells the others of a search that begins, and watches for them to finish it first.
  void enter(const Key<Word>& key, std::uint64_t hash, int target) {
    CLAIMEVEN_ASSERT(in_team() && depth_ < no_depth);
    team_->announce(member_, key.ply, hash);
    path_[depth_++].step = {key, target};
  }

  /// Ends the latest enter(). If the worker was unwinding because a teammate had finished that
  /// search, it stops unwinding, and `bound` becomes the teammate's.
  void leave(int& bound) {
    team_->announce(member_, path_[--depth_].step.key.ply, 0);
    if (unwinding_ && depth_ == overtaken_depth_) {
      bound = overtaken_bound_;
      overtaken_depth_ = no_depth;
      unwinding_ = false;
    }
  }

 private:
  struct Step {
    Key<Word> key;
    int target;
  };
  union UnsetStep {
    UnsetStep() {}  // NOLINT(*-member-init, *-equals-default): it leaves the step unset.
    Step step;
  };
  static constexpr std::size_t no_depth = G::max_cells + 1;

  CLAIMEVEN_NOINLINE bool check_in() {
    const std::uint64_t fresh = unreported_nodes();
    reported_ = nodes_;
    const std::uint64_t allowance = prover_.check_in(member_, fresh);
    next_check_in_ = nodes_ + allowance;
    unwinding_ = allowance == 0;

    // Give up the outermost search that a teammate has finished in the meantime.
    for (std::size_t depth = 0; depth < depth_ && !unwinding_; ++depth) {
      const auto& [key, target] = path_[depth].step;
      const Range known = table_.find(key, key.hash());
      if (known.decides(target)) {
        unwinding_ = true;
        overtaken_depth_ = depth;
        overtaken_bound_ = known.bound_for(target);
      }
    }
    return !unwinding_;
  }

  const G& geometry_;
  Table<Word>& table_;
  FamilyTables<G>& tables_;
  BookProbe book_;
  Prover& prover_;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_ = 0;
  std::uint64_t next_check_in_;
  bool unwinding_ = false;
  bool shallow_;
  const CutoffObserver* observer_;
  RecentWork<G::max_cells> recent_work_;

  Team* team_;
  int member_;
  std::size_t depth_ = 0;
  std::size_t overtaken_depth_ = no_depth;
  int overtaken_bound_ = 0;
  std::array<UnsetStep, no_depth> path_;
};

/// The search for one family and instruction set. kernel/negamax.inc gives its contract.
template <class G>
using Kernel = Proof<G> (*)(Worker<G>& worker, const Node<G>& node, int target);

}  // namespace claimeven::detail
