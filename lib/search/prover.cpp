#include "claimeven/detail/search/prover.hpp"

#include <algorithm>

#include "claimeven/detail/search/tuning.hpp"
#include "system/threads.hpp"

namespace claimeven::detail {

std::optional<Proof> Prover::prove(const Node& node, int target) {
  // Most searches end sooner than threads start, so each one begins alone. If it turns out to be
  // long, a team starts over, and finds the work so far in the table.
  constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();
  const auto threads = static_cast<std::uint64_t>(options_.threads);
  attempt_limit_ = threads == 1 ? unlimited : nodes() + tuning::solo_nodes_per_thread * threads;
  recalled_.store(false, std::memory_order_relaxed);
  const std::optional<Proof> proof = work(node, target, nullptr, 0);
  if (proof || stopped_) return proof;
  attempt_limit_ = unlimited;
  return work_as_team(node, target);
}

std::optional<Proof> Prover::work(const Node& node, int target, Team* team, int member) {
  const std::uint64_t first_check_in = allowance();
  if (first_check_in == 0) return std::nullopt;
  std::optional<Memory::Loan> helper_loan;
  const Memory::Loan& loan = member == 0 ? own_loan_ : helper_loan.emplace(memory_);
  Worker worker(memory_.table(), loan.notes(), options_.book, *this, first_check_in);
  if (team != nullptr) worker.join(*team, member);
  if (member == 0) worker.observe(options_.observer);
  const Proof proof = kernel_(worker, node, target);
  nodes_.fetch_add(worker.unreported_nodes(), std::memory_order_relaxed);
  return worker.unwinding() ? std::nullopt : std::optional(proof);
}

std::optional<Proof> Prover::work_as_team(const Node& node, int target) {
  Team team(options_.threads);
  std::optional<Proof> result;
  run_on_threads(options_.threads, [&](int member) {
    try {
      const std::optional<Proof> proof = work(node, target, &team, member);
      if (proof && !recalled_.exchange(true)) result = proof;
    } catch (...) {
      stopped_ = true;
      throw;
    }
  });
  return result;
}

std::uint64_t Prover::check_in(const Worker& worker, std::uint64_t nodes) {
  const std::uint64_t done = nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes;
  Table& table = memory_.table();
  table.begin_to_make_room(done);
  // Moving a large table's entries takes seconds, so all threads help, and the limits still apply.
  for (;;) {
    if (worker.member() == 0 && options_.heartbeat) options_.heartbeat();
    const std::uint64_t allowed = allowance();
    if (allowed == 0 || !table.move_some_entries()) return allowed;
  }
}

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
