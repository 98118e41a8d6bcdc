// Runs searches within limits, on one thread or on a team.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "claimeven/detail/search/memory.hpp"
#include "claimeven/detail/search/worker.hpp"

namespace claimeven::detail {

/// The search for one geometry and instruction set.
using Kernel = Proof (*)(Worker& worker, const Node& node, int target);

struct ProverOptions {
  int threads = 1;
  BookProbe book{};
  std::optional<std::chrono::steady_clock::time_point> deadline{};
  std::uint64_t node_limit = std::numeric_limits<std::uint64_t>::max();
  const std::atomic<bool>* cancel = nullptr;

  /// Called on the caller's thread every thousand nodes or so.
  std::function<void()> heartbeat{};

  /// Sees the caller's thread only.
  const CutoffObserver* observer = nullptr;
};

/// The searches of one request. They share its limits and its node count.
class Prover final : private Worker::Supervisor {
 public:
  Prover(Memory& memory, Kernel kernel, ProverOptions options = {})
      : memory_(memory), own_loan_(memory), kernel_(kernel), options_(std::move(options)) {}

  /// Whether the score of `node`, which has a move, reaches `target`. None once a limit is met.
  std::optional<Proof> prove(const Node& node, int target);

  /// Replaces the limit on nodes(). A prover that had stopped goes on, if its limits now allow.
  void limit_nodes(std::uint64_t limit) {
    options_.node_limit = limit;
    stopped_ = false;
  }

  [[nodiscard]] const BookProbe& book() const { return options_.book; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

 private:
  std::uint64_t check_in(const Worker& worker, std::uint64_t nodes) override;

  /// The nodes that a worker may visit before it checks in; 0 if it must stop.
  std::uint64_t allowance();

  std::optional<Proof> work(const Node& node, int target, Team* team, int member);
  std::optional<Proof> work_as_team(const Node& node, int target);

  Memory& memory_;
  Memory::Loan own_loan_;  ///< For the caller's thread.
  Kernel kernel_;
  ProverOptions options_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> stopped_ = false;   ///< A limit was met.
  std::atomic<bool> recalled_ = false;  ///< The current attempt is over.
  std::uint64_t attempt_limit_ = 0;     ///< The node count at which the current attempt ends.
};

}  // namespace claimeven::detail
