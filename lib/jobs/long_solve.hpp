// A solve in jobs, each of which leaves records behind.
#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/solver.hpp"
#include "jobs/proof_tree.hpp"

namespace claimeven::detail {

struct LongSolveOptions {
  /// Some hundredths of a second, in which a write and the start of a team do not show.
  static constexpr std::uint64_t default_job_nodes = 1 << 17;
  static constexpr std::uint64_t most_job_nodes = 1 << 30;

  /// A job's budget for each thread, until the solve has grown long.
  std::uint64_t job_nodes = default_job_nodes;

  const std::atomic<bool>* cancel = nullptr;

  /// Gets the new records after each job.
  std::function<void(std::string_view)> on_records{};
};

/// A null-window search over a ProofTree. A position is first tried as one job. If that runs out of
/// nodes, its moves become jobs, and the first of those finds the work so far in the table.
class LongSolve {
 public:
  /// The solver lends its table, threads and book, and must outlive this.
  LongSolve(Solver& solver, const Board& root, LongSolveOptions options);

  /// Takes in the records of an earlier run or another worker. Gives the number of damaged bytes.
  /// Throws Error if records contradict each other.
  std::size_t absorb(std::string_view records);

  /// False if it was cancelled.
  bool solve(bool weak);

  /// Works until the question is answered, or for the nodes of `budgets` whole jobs.
  void work(const Job& job, std::uint64_t budgets);

  [[nodiscard]] const ProofTree& tree() const { return tree_; }

  /// Without those of absorbed records.
  [[nodiscard]] std::uint64_t own_nodes() const { return prover_.nodes(); }

 private:
  [[nodiscard]] std::uint64_t budget() const;
  [[nodiscard]] bool is_cancelled() const { return options_.cancel != nullptr && *options_.cancel; }

  /// False if it stopped first. No job starts once own_nodes() has reached `last_node`.
  bool answer(const Job& job, std::uint64_t last_node);
  bool try_whole(const Job& job);
  void note_cutoff(const Cutoff& cutoff);

  LongSolveOptions options_;
  std::uint64_t threads_;
  std::shared_ptr<Engine> engine_;
  CheckpointFormat format_;
  ProofTree tree_;
  CutoffObserver observer_;
  Prover prover_;
  std::uint64_t absorbed_ = 0;     ///< Records.
  std::uint64_t lemma_nodes_ = 0;  ///< The least work behind a lemma of the current job.
  std::string lemmas_;
};

}  // namespace claimeven::detail
