// What one thread carries through a search: its node count, its limits and its teammates.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <vector>

#include "claimeven/detail/search/book_probe.hpp"
#include "claimeven/detail/search/memory.hpp"

namespace claimeven::detail {

/// The answer to "does the score reach the target?".
struct Proof {
  int bound;          ///< At least the target: a lower bound. Below it: an upper bound.
  Bitboard move = 0;  ///< With a lower bound, a move that achieves it.
};

/// Sees each node in which a searched move reached the target, and the nodes that this took.
using CutoffObserver = std::function<void(const Node& node, int target, std::uint64_t nodes)>;

inline constexpr int max_plies = Geometry<8, 7>::cells + 1;

/// Which position each thread of a team is working on, at each ply. It only steers the threads
/// apart, so a stale or colliding hash costs time and never a score.
class Team {
 public:
  explicit Team(int size) : paths_(static_cast<std::size_t>(size)) {}

  void announce(int member, int ply, std::uint64_t hash) {
    paths_[member].hashes[ply].store(hash, std::memory_order_relaxed);
  }

  [[nodiscard]] bool is_taken(int ply, std::uint64_t hash) const {
    return std::ranges::any_of(paths_, [&](const Path& path) {
      return path.hashes[ply].load(std::memory_order_relaxed) == hash;
    });
  }

 private:
  /// No two members write to one cache line.
  struct alignas(64) Path {
    std::array<std::atomic<std::uint64_t>, max_plies> hashes{};
  };

  std::vector<Path> paths_;
};

class Worker {
 public:
  /// Decides whether a worker goes on.
  class Supervisor {
   public:
    /// Takes note of `nodes` more nodes. Gives the number until the next call, or 0 to stop.
    virtual std::uint64_t check_in(const Worker& worker, std::uint64_t nodes) = 0;

   protected:
    ~Supervisor() = default;
  };

  // NOLINTNEXTLINE(*-member-init): path_ is written before it is read, and costly to zero.
  Worker(Table& table, Notes& notes, BookProbe book, Supervisor& supervisor,
         std::uint64_t first_check_in)
      : table_(table),
        notes_(notes),
        book_(book),
        supervisor_(supervisor),
        next_check_in_(first_check_in) {}

  void join(Team& team, int member) {
    team_ = &team;
    member_ = member;
  }
  void observe(const CutoffObserver* observer) { observer_ = observer; }

  [[nodiscard]] Table& table() const { return table_; }
  [[nodiscard]] LateTable& late_table() const { return notes_.late_table; }
  [[nodiscard]] History& history() const { return notes_.history; }
  [[nodiscard]] const BookProbe& book() const { return book_; }
  [[nodiscard]] int member() const { return member_; }
  [[nodiscard]] bool in_team() const { return team_ != nullptr; }
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t unreported_nodes() const { return nodes_ - reported_; }

  CLAIMEVEN_INLINE void count_node() { ++nodes_; }

  /// Whether the search may enter another node. If not, it is now unwinding.
  CLAIMEVEN_INLINE bool may_continue() { return nodes_ < next_check_in_ || check_in(); }

  /// While this holds, searches return at once, and what they return is neither used nor stored.
  [[nodiscard]] CLAIMEVEN_INLINE bool unwinding() const { return unwinding_; }

  CLAIMEVEN_INLINE void on_cutoff(const Node& node, int target, std::uint64_t nodes) const {
    if (observer_ != nullptr) (*observer_)(node, target, nodes);
  }

  /// In a team: whether a teammate is in this position.
  [[nodiscard]] bool is_taken(int ply, std::uint64_t hash) const {
    return team_->is_taken(ply, hash);
  }

  /// In a team: tells the others of a search that begins, and watches for them to finish it first.
  void enter(const Key& key, std::uint64_t hash, int target) {
    team_->announce(member_, key.ply, hash);
    path_[depth_++] = {key, target};
  }

  /// Ends the latest enter(). If the worker was unwinding because a teammate had finished that
  /// search, it stops unwinding, and `bound` becomes the teammate's.
  void leave(int& bound) {
    team_->announce(member_, path_[--depth_].key.ply, 0);
    if (unwinding_ && depth_ == overtaken_depth_) {
      bound = overtaken_bound_;
      overtaken_depth_ = no_depth;
      unwinding_ = false;
    }
  }

 private:
  struct Step {
    Key key;
    int target;
  };
  static constexpr std::size_t no_depth = max_plies;

  bool check_in();

  Table& table_;
  Notes& notes_;
  BookProbe book_;
  Supervisor& supervisor_;
  std::uint64_t nodes_ = 0;
  std::uint64_t reported_ = 0;
  std::uint64_t next_check_in_;
  bool unwinding_ = false;
  const CutoffObserver* observer_ = nullptr;

  Team* team_ = nullptr;
  int member_ = 0;
  std::size_t depth_ = 0;
  std::size_t overtaken_depth_ = no_depth;
  int overtaken_bound_ = 0;
  std::array<Step, max_plies> path_;
};

}  // namespace claimeven::detail
