// Runs searches within limits, on one thread or on a team.
#pragma once

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <limits>
#include <memory>
#include <optional>
#include <utility>

#include "claimeven/detail/search/book_probe.hpp"
#include "claimeven/detail/search/depth.hpp"
#include "claimeven/detail/search/engine.hpp"
#include "claimeven/detail/search/team.hpp"
#include "claimeven/detail/search/tuning.hpp"
#include "claimeven/detail/system/threads.hpp"
#include "claimeven/limits.hpp"

namespace claimeven::detail {

/// A node limit that is never met.
inline constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

/// Whether the deadline has passed or the work is cancelled.
inline bool is_interrupted(const Limits& limits) {
  return (limits.cancel != nullptr && limits.cancel->load(std::memory_order_relaxed)) ||
         (limits.deadline && std::chrono::steady_clock::now() >= *limits.deadline);
}

/// A node in which a searched move reached the target.
struct Cutoff {
  BoardStones stones;
  int target;
  std::uint64_t start;         ///< The nodes of this thread's search up to this one.
  std::uint64_t nodes;         ///< Those below it.
  std::uint64_t failed_nodes;  ///< The first of those, which went into moves that failed.
};

using CutoffObserver = std::function<void(const Cutoff&)>;

struct ProverOptions {
  Limits limits{};
  int threads = 1;
  BookProbe book{};

  /// Sees the caller's thread only.
  const CutoffObserver* observer = nullptr;

  /// Search as within a larger search, so never as a shallow one.
  bool as_subtree = false;
};

/// The searches of one call. They share its limits, its clock and its node count.
class Prover {
 public:
  explicit Prover(std::shared_ptr<Engine> engine, ProverOptions options = {})
      : engine_(std::move(engine)), tables_(*engine_), options_(std::move(options)) {}

  /// The engine must outlive this.
  explicit Prover(Engine& engine, ProverOptions options = {})
      : Prover({std::shared_ptr<Engine>(), &engine}, std::move(options)) {}

  /// Whether the score reaches `target`. None once a limit is met. The position has the engine's
  /// rules, and the next two plies do not settle its score.
  template <PositionOrBoard P>
  std::optional<ColumnProof> prove(const P& position, int target,
                                   std::optional<int> last_column = {}) {
    CLAIMEVEN_ASSERT(position.rules() == engine_->rules());
    const bool shallow =
        !options_.as_subtree && is_shallow(position.rules().cells(), position.ply(), target);
    return answer({Unchecked::stones(position), target, last_column, shallow});
  }

  /// Replaces the limit on nodes(). A prover that had stopped goes on, if its limits now allow.
  void limit_nodes(std::uint64_t limit) {
    node_limit_ = limit;
    stopped_.store(false, std::memory_order_relaxed);
  }

  /// Replaces all limits, likewise.
  void set_limits(const Limits& limits) {
    options_.limits = limits;
    limit_nodes(limits.nodes.value_or(unlimited));
  }

  /// As if it were new. That saves a batch the lock that borrowing tables takes.
  void start_over() {
    nodes_.store(0, std::memory_order_relaxed);
    limit_nodes(options_.limits.nodes.value_or(unlimited));
    last_report_ = start_ = Clock::now();
    describe_ = nullptr;
  }

  /// Lets reports of progress say what is proven. Without it they hold the widest bounds.
  void describe_progress_by(std::function<void(SearchResult&)> describe) {
    if (options_.limits.on_progress) describe_ = std::move(describe);
  }

  /// Calls Limits::on_progress, if that is due.
  void report_progress() {
    if (!options_.limits.on_progress || Clock::now() - last_report_ < progress_interval) return;
    const Score top(win_at(engine_->rules().cells(), 0));
    SearchResult so_far{.score = {-top, top}, .nodes = nodes(), .elapsed = elapsed()};
    if (describe_) describe_(so_far);
    options_.limits.on_progress(so_far);
    last_report_ = Clock::now();
  }

  [[nodiscard]] Engine& engine() const { return *engine_; }
  [[nodiscard]] const Limits& limits() const { return options_.limits; }
  [[nodiscard]] const BookProbe& book() const { return options_.book; }
  [[nodiscard]] const ThreadTables& tables() const { return tables_.tables(); }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_.load(std::memory_order_relaxed); }
  [[nodiscard]] std::chrono::nanoseconds elapsed() const { return Clock::now() - start_; }

  // The rest is for the workers.
  [[nodiscard]] const CutoffObserver* observer() const { return options_.observer; }

  /// Null in a search alone.
  [[nodiscard]] Team* team() const { return team_; }

  /// Takes note of `nodes` more nodes. Gives the number until the next call, or 0 to stop.
  std::uint64_t check_in(int member, std::uint64_t nodes) {
    engine_->begin_to_make_room(nodes_.fetch_add(nodes, std::memory_order_relaxed) + nodes);
    // Moving a large table's entries takes seconds, so all threads help, and limits still apply.
    for (;;) {
      if (member == 0) report_progress();
      const std::uint64_t allowed = allowance();
      if (allowed == 0 || !engine_->move_some_entries()) return allowed;
    }
  }

  /// Takes note of the nodes since the last call, at the end of a search.
  void check_out(std::uint64_t nodes) { nodes_.fetch_add(nodes, std::memory_order_relaxed); }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds progress_interval{100};

  /// Most searches end sooner than threads start, so each one begins alone. If it turns out to be
  /// long, a team starts over, and finds the work so far in the table.
  std::optional<ColumnProof> answer(const Question& question) {
    const auto threads = static_cast<std::uint64_t>(options_.threads);
    attempt_limit_ = threads == 1 ? unlimited : nodes() + tuning::solo_nodes_per_thread * threads;
    recalled_.store(false, std::memory_order_relaxed);
    team_ = nullptr;
    const std::optional<ColumnProof> proof = work(question, 0, tables_.tables());
    if (proof || stopped_) return proof;
    attempt_limit_ = unlimited;
    return work_as_team(question);
  }

  std::optional<ColumnProof> work(const Question& question, int member, ThreadTables& tables) {
    const std::uint64_t allowed = allowance();
    if (allowed == 0) return std::nullopt;
    return engine_->search(question, *this, member, tables, allowed);
  }

  std::optional<ColumnProof> work_as_team(const Question& question) {
    Team team(options_.threads);
    team_ = &team;
    std::optional<ColumnProof> result;
    if (!crew_) crew_.emplace(options_.threads);
    crew_->run([&](int member) {
      try {
        const std::optional<ColumnProof> proof =
            member == 0 ? work(question, 0, tables_.tables())
                        : work(question, member, Engine::BorrowedTables(*engine_).tables());
        if (proof && !recalled_.exchange(true)) result = proof;
      } catch (...) {
        stopped_ = true;
        throw;
      }
    });
    team_ = nullptr;
    return result;
  }

  /// The nodes that a worker may visit before it checks in; 0 if it must stop.
  std::uint64_t allowance() {
    const std::uint64_t done = nodes();
    if (done >= node_limit_ || is_interrupted(options_.limits)) stopped_ = true;
    if (stopped_ || recalled_ || done >= attempt_limit_) return 0;
    return std::min<std::uint64_t>(tuning::check_in_nodes, node_limit_ - done);
  }

  std::shared_ptr<Engine> engine_;
  Engine::BorrowedTables tables_;  ///< Of the caller's thread.
  ProverOptions options_;
  std::uint64_t node_limit_ = options_.limits.nodes.value_or(unlimited);
  std::function<void(SearchResult&)> describe_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;

  std::optional<Crew> crew_;  ///< From the first search that needs a team.
  Team* team_ = nullptr;
  std::atomic<std::uint64_t> nodes_ = 0;
  std::atomic<bool> stopped_ = false;   ///< A limit was met.
  std::atomic<bool> recalled_ = false;  ///< The current attempt is over.
  std::uint64_t attempt_limit_ = 0;     ///< The node count at which the current attempt ends.
};

}  // namespace claimeven::detail
