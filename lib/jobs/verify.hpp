// A second opinion on a checkpoint, with a minimax and a search of its own.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

#include "claimeven/solver.hpp"
#include "jobs/checkpoint.hpp"

namespace claimeven::detail {

/// What became of the sample of one kind of claim.
struct SampleTally {
  std::size_t population = 0;
  std::size_t sampled = 0;
  std::size_t confirmed = 0;   ///< By the plain search.
  std::size_t repeated = 0;    ///< By the usual search, after the plain one ran out of nodes.
  std::size_t unfinished = 0;  ///< Both ran out.
};

struct Findings {
  Range score;         ///< What the leaves give by minimax.
  SampleTally leaves;  ///< That those bounds rest on.
  SampleTally lemmas;
  std::size_t damaged_bytes = 0;
  std::uint64_t nodes = 0;
};

struct VerifyOptions {
  std::uint64_t sample = 20;  ///< Of each kind.
  std::uint64_t seed = 0;
  std::uint64_t nodes = 10'000'000;  ///< For each search.

  /// Called after each claim, from any thread but never from two at once.
  std::function<void(const Findings&)> on_progress{};
};

/// Throws Error if records contradict each other, or a claim of the sample is wrong. The solver's
/// book is not used.
Findings verify(Solver& solver, const Checkpoint& checkpoint, const VerifyOptions& options);

}  // namespace claimeven::detail
