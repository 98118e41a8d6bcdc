// Proofs that claimeven-check confirms without trusting the solver. docs/proofs.md has the format.
#pragma once

#include <cstdint>
#include <filesystem>
#include <iosfwd>
#include <vector>

#include "claimeven/export.h"
#include "claimeven/solver.hpp"

namespace claimeven {

struct ProofOptions {
  /// Prove only the outcome.
  bool weak = false;

  /// The game by which the proof names the position. If empty, some order of moves that reaches it.
  std::vector<int> moves{};

  Limits limits{};  ///< For the solve and the proof together.
};

struct ProofResult {
  /// What the proof shows; without a whole proof, what the search had found.
  Bounds score{};

  /// False if a limit stopped the work.
  bool complete = false;

  std::uint64_t nodes = 0;
  std::uint64_t bytes = 0;  ///< Written so far.
};

/// Solves a position without the book, and writes a proof of its score. The positions that the
/// proof comes back to may take as much memory again as the solver's table. At a limit the bytes
/// break off, and no checker accepts them. Throws Error, and std::system_error if a write fails.
CLAIMEVEN_API ProofResult prove(Solver& solver, const Board& board, std::ostream& out,
                                const ProofOptions& options = {});

/// The file appears whole or not at all.
CLAIMEVEN_API ProofResult prove(Solver& solver, const Board& board,
                                const std::filesystem::path& path,
                                const ProofOptions& options = {});

template <class Output>
ProofResult prove(Solver& solver, const Position& position, Output&& out,
                  const ProofOptions& options = {}) {
  return prove(solver, Board(position), out, options);
}

}  // namespace claimeven
