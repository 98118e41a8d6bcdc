// The top of a long solve's tree.
#pragma once

#include <bitset>
#include <cstdint>
#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "jobs/checkpoint.hpp"

namespace claimeven::detail {

class Prover;

/// The question "does the score reach the target?".
struct Job {
  Board board;
  int target;
  std::optional<int> last_column{};  ///< Of the move that led here. Only the move order reads it.
};

/// The results of jobs, and what follows from them by minimax. It never forgets. A position and its
/// mirror image are one entry.
class ProofTree {
 public:
  /// Hears of each gain in what is proven of a position.
  using Listener = std::function<void(const Board&, Range)>;

  explicit ProofTree(const Board& root, Listener listener = {})
      : root_(root), listener_(std::move(listener)) {}
  ProofTree(const ProofTree&) = delete;
  ProofTree& operator=(const ProofTree&) = delete;

  /// Lemmas are no part of the tree. Throws Error if the record contradicts others.
  void add(const Record& record);

  [[nodiscard]] Range range() const { return range(root_); }
  [[nodiscard]] Range range(const Board& board) const;

  /// The next question about the root. None once its score is known, or if `weak`, its outcome.
  /// One that is under way goes on.
  [[nodiscard]] std::optional<Job> root_job(bool weak) const;

  [[nodiscard]] bool is_open(const Job& job) const { return !range(job.board).decides(job.target); }
  [[nodiscard]] bool is_split(const Job& job) const;

  /// The jobs of the safe moves, without mirror images. Those that are split come first, so that
  /// work under way goes on, and then the order is that of a search by `prover`.
  /// If `job` is split and open, one is open.
  [[nodiscard]] std::vector<Job> parts(const Job& job, const Prover* prover = nullptr) const;

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }
  [[nodiscard]] std::uint64_t jobs_done() const { return jobs_done_; }

 private:
  struct Entry {
    Board board;  ///< As it was first met: the search's table merges only early mirror images.
    Range range;
    std::bitset<2 * infinity> split_targets{};
    std::vector<Entry*> children{};
    std::vector<Entry*> parents{};
  };

  Entry& entry(const Board& board);
  void split(Entry& parent, int target);
  void narrow(Entry& entry, Range proven);
  void back_up(Entry& parent);

  Board root_;
  Listener listener_;
  std::unordered_map<Board, Entry> entries_;
  std::uint64_t nodes_ = 0;
  std::uint64_t jobs_done_ = 0;
};

}  // namespace claimeven::detail
