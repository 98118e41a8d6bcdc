// Sorts the nodes of a solve by whether its final proof needs them.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "claimeven/detail/search/prover.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/targets.hpp"

namespace claimeven::tools {

/// A node counts where it was visited, even if the table later gives its result to the proof.
struct Waste {
  std::uint64_t proof = 0;          ///< In the two searches that gave the final bounds.
  std::uint64_t other_targets = 0;  ///< In all other searches.

  /// In those two, but below a move that failed where a later one held: at the first 6 plies, the
  /// next 8, and deeper. The last few stones of a line are played out unseen, and count as proof.
  std::array<std::uint64_t, 3> failed_moves{};

  [[nodiscard]] std::uint64_t total() const {
    return proof + other_targets + failed_moves[0] + failed_moves[1] + failed_moves[2];
  }
  Waste& operator+=(const Waste& more) {
    proof += more.proof;
    other_targets += more.other_targets;
    for (std::size_t i = 0; i < failed_moves.size(); ++i) failed_moves[i] += more.failed_moves[i];
    return *this;
  }
};

/// The failed moves of one search, without those inside others.
class FailedMoves {
 public:
  /// Cut-offs come in the order in which their nodes end.
  void add(const detail::Cutoff& cutoff) {
    if (cutoff.failed_nodes == 0) return;
    auto last = spans_.end();
    while (last != spans_.begin() && last[-1].start > cutoff.start + cutoff.failed_nodes) --last;
    auto first = last;
    while (first != spans_.begin() && first[-1].start > cutoff.start) --first;
    const int ply = detail::count(cutoff.stones.mover | cutoff.stones.other);
    spans_.insert(spans_.erase(first, last), {cutoff.start, cutoff.failed_nodes, ply});
  }

  /// Of a search that began at `root_ply` and took `nodes`.
  [[nodiscard]] Waste waste(int root_ply, std::uint64_t nodes) const {
    Waste waste{.proof = nodes};
    for (const Span& span : spans_) {
      const int depth = span.ply - root_ply;
      waste.failed_moves[depth < 6 ? 0 : (depth < 14 ? 1 : 2)] += span.nodes;
      waste.proof -= span.nodes;
    }
    return waste;
  }

 private:
  struct Span {
    std::uint64_t start;
    std::uint64_t nodes;
    int ply;
  };

  std::vector<Span> spans_;  ///< By their start.
};

/// Solves the position on one thread and without a book.
inline Waste count_waste(detail::Engine& engine, const Board& board, bool weak) {
  FailedMoves failed;
  const detail::CutoffObserver observer = [&](const detail::Cutoff& cutoff) { failed.add(cutoff); };
  detail::Prover prover(engine, {.observer = &observer});
  detail::Driver driver(prover, board);
  detail::Targets targets(engine.network(), board);
  Waste of_lower;
  Waste of_upper;
  while (!detail::is_settled(driver.range(), weak)) {
    const int target = targets.next(driver.range(), weak);
    const std::uint64_t start = prover.nodes();
    failed = {};
    driver.test(target);
    Waste& of_bound = driver.range().lower >= target ? of_lower : of_upper;
    of_bound = failed.waste(board.ply(), prover.nodes() - start);
  }

  // A win needs no upper bound to be a win, and a loss no lower one.
  Waste waste;
  if (!weak || driver.range().upper >= 0) waste += of_lower;
  if (!weak || driver.range().lower <= 0) waste += of_upper;
  waste.other_targets = prover.nodes() - waste.total();
  return waste;
}

}  // namespace claimeven::tools
