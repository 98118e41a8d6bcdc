// Proves what a checkpoint says, and has a checker confirm the proofs.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>

#include "claimeven/detail/system/bytes.hpp"
#include "claimeven/solver.hpp"
#include "jobs/checkpoint.hpp"

namespace claimeven::detail {

/// Checks one proof. One that is destroyed before finish() gives no verdict.
class ProofChecker {
 public:
  virtual ~ProofChecker() = default;
  virtual void write(ByteView bytes) = 0;

  /// Throws unless the proof holds.
  virtual void finish() = 0;
};

/// What became of the claims of one kind.
struct Tally {
  std::size_t population = 0;
  std::size_t confirmed = 0;   ///< Proved and checked.
  std::size_t unfinished = 0;  ///< A limit was met.
};

struct Findings {
  Range score;            ///< What the leaves give by minimax.
  Tally leaves;           ///< That those bounds rest on.
  Tally lemmas;           ///< A proof of the bounds needs none.
  bool verified = false;  ///< One proof of the bounds, from the root down, was checked.
  std::size_t damaged_bytes = 0;
  std::uint64_t proof_bytes = 0;
  std::uint64_t nodes = 0;
};

struct VerifyOptions {
  std::function<std::unique_ptr<ProofChecker>()> start_checker;

  /// Proves only so many leaves and so many lemmas, each alone.
  std::optional<std::uint64_t> sample{};
  std::uint64_t seed = 0;

  Limits limits{};  ///< The nodes are for each proof. It hears of no progress.
  std::function<void(const Findings&)> on_progress{};
};

/// Throws Error if records contradict each other, if one is found false, or if none tells anything
/// of the root. No record enters the solver's table, and its book is not used.
Findings verify(Solver& solver, const Checkpoint& checkpoint, const VerifyOptions& options);

}  // namespace claimeven::detail
