// Shares a long solve among workers that have a table each.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "jobs/proof_tree.hpp"

namespace claimeven::detail {

/// Gives each worker a subtree that no other is in, and keeps it there while that is needed. A
/// worker is a LongSolve that works on its job for a turn, and then reports its records.
class Dispatcher {
 public:
  /// A turn, in whole budgets: long beside a message's round trip, and short enough to lose.
  static constexpr std::uint64_t turn_budgets = 4;

  Dispatcher(const Board& root, bool weak) : format_(root), tree_(root), weak_(weak) {}

  /// As LongSolve::absorb().
  std::size_t absorb(std::string_view records);

  [[nodiscard]] const ProofTree& tree() const { return tree_; }
  [[nodiscard]] bool is_done() const { return !tree_.root_job(weak_); }

  /// The job for a worker's next turn. None if others are in all that is open.
  std::optional<Job> assign(const std::string& worker);

  /// Frees the subtree of a worker that is gone.
  void release(const std::string& worker) { paths_.erase(worker); }

 private:
  CheckpointFormat format_;
  ProofTree tree_;
  bool weak_;

  /// For each worker, the canonical positions from the root to the leaf at which its turn began.
  std::map<std::string, std::vector<Board>> paths_;
};

}  // namespace claimeven::detail
