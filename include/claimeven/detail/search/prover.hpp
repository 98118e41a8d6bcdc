// Runs searches within limits, on one thread or on a team.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <optional>

#include "claimeven/detail/search/engine.hpp"

namespace claimeven::detail {

/// A node limit that is never met.
inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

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

  /// Search as within a larger search, so never as a shallow one.
  bool as_subtree = false;

  /// Of the same engine, for the caller's thread. Without them the prover borrows its own, which
  /// takes a lock.
  const Engine::BorrowedTables* tables = nullptr;
};

/// The searches of one request. They share its limits and its node count.
class Prover final : private Supervisor {
 public:
  explicit Prover(Engine& engine, ProverOptions options = {})
      : engine_(engine), options_(std::move(options)) {
    if (options_.tables == nullptr) options_.tables = &own_tables_.emplace(engine);
  }

  /// Whether the score reaches `target`. None once a limit is met. The position has the engine's
  /// rules, and the next two plies do not settle its score. The column of the last move only helps
  /// the move order.
  template <class AnyPosition>
  std::optional<ColumnProof> prove(const AnyPosition& position, int target,
                                   std::optional<int> last_column = {}) {
    CLAIMEVEN_ASSERT(rules_of(position) == engine_.rules());
    last_column_ = last_column;
    return prove_stones(Unchecked::stones(position), target);
  }

  /// Replaces the limit on nodes(). A prover that had stopped goes on, if its limits now allow.
  void limit_nodes(std::uint64_t limit) {
    options_.node_limit = limit;
    stopped_ = false;
  }

  [[nodiscard]] const BookProbe& book() const { return options_.book; }
  [[nodiscard]] const ThreadTables& tables() const { return options_.tables->tables(); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }

 private:
  std::uint64_t check_in(int member, std::uint64_t nodes) override;
  void check_out(std::uint64_t nodes) override;

  /// The nodes that a worker may visit before it checks in; 0 if it must stop.
  std::uint64_t allowance();

  std::optional<ColumnProof> prove_stones(const BoardStones& stones, int target);
  std::optional<ColumnProof> work(const BoardStones& stones, int target, Team* team, int member);
  std::optional<ColumnProof> work_as_team(const BoardStones& stones, int target);

  Engine& engine_;
  std::optional<Engine::BorrowedTables> own_tables_;
  ProverOptions options_;
  std::optional<int> last_column_;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> stopped_ = false;   ///< A limit was met.
  std::atomic<bool> recalled_ = false;  ///< The current attempt is over.
  std::uint64_t attempt_limit_ = 0;     ///< The node count at which the current attempt ends.
};

}  // namespace claimeven::detail
