#include "claimeven/detail/search/prover.hpp"

#include <algorithm>

#include "claimeven/detail/search/depth.hpp"
#include "claimeven/detail/search/team.hpp"
#include "claimeven/detail/search/tuning.hpp"
#include "claimeven/detail/system/threads.hpp"

namespace claimeven::detail {

std::optional<ColumnProof> Prover::prove_stones(const BoardStones& stones, int target) {
  // Most searches end sooner than threads start, so each one begins alone. If it turns out to be
  // long, a team starts over, and finds the work so far in the table.
  const auto threads = static_cast<std::uint64_t>(options_.threads);
  attempt_limit_ = threads == 1 ? unlimited : nodes() + tuning::solo_nodes_per_thread * threads;
  recalled_.store(false, std::memory_order_relaxed);
  const std::optional<ColumnProof> proof = work(stones, target, nullptr, 0);
  if (proof || stopped_) return proof;
  attempt_limit_ = unlimited;
  return work_as_team(stones, target);
}

std::optional<ColumnProof> Prover::work(const BoardStones& stones, int target, Team* team,
                                        int member) {
  const std::uint64_t first_check_in = allowance();
  if (first_check_in == 0) return std::nullopt;
  std::optional<Engine::BorrowedTables> helper_tables;
  const Engine::BorrowedTables& borrowed =
      member == 0 ? *options_.tables : helper_tables.emplace(engine_);
  const bool shallow =
      !options_.as_subtree &&
      is_shallow(engine_.rules().cells(), count(stones.mover | stones.other), target);
  return engine_.search({borrowed.tables(), options_.book, *this, first_check_in, team, member,
                         member == 0 ? options_.observer : nullptr, shallow, last_column_},
                        stones, target);
}

std::optional<ColumnProof> Prover::work_as_team(const BoardStones& stones, int target) {
  Team team(options_.threads);
  std::optional<ColumnProof> result;
  run_on_threads(options_.threads, [&](int member) {
    try {
      const std::optional<ColumnProof> proof = work(stones, target, &team, member);
      if (proof && !recalled_.exchange(true)) result = proof;
    } catch (...) {
      stopped_ = true;
      throw;
    }
  });
  return result;
}

std::uint64_t Prover::check_in(int member, std::uint64_t nodes) {
  const std::uint64_t done = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  engine_.begin_to_make_room(done);
  // Moving a large table's entries takes seconds, so all threads help, and the limits still apply.
  for (;;) {
    if (member == 0 && options_.heartbeat) options_.heartbeat();
    const std::uint64_t allowed = allowance();
    if (allowed == 0 || !engine_.move_some_entries()) return allowed;
  }
}

void Prover::check_out(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }

std::uint64_t Prover::allowance() {
  const std::uint64_t done = nodes();
  if (done >= options_.node_limit ||
      (options_.cancel != nullptr && options_.cancel->load(std::memory_order_relaxed)) ||
      (options_.deadline && std::chrono::steady_clock::now() >= *options_.deadline)) {
    stopped_ = true;
  }
  if (stopped_ || recalled_ || done >= attempt_limit_) return 0;
  return std::min<std::uint64_t>(tuning::check_in_nodes, options_.node_limit - done);
}

}  // namespace claimeven::detail
