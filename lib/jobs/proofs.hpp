// From a position to the bytes of its proof, for those who have their own use for the bytes.
#pragma once

#include "claimeven/proofs.hpp"
#include "jobs/proof_writer.hpp"

namespace claimeven::detail {

/// Searches as a walk needs it: without the book, and always with the shared table.
Prover prover_for_walk(Solver& solver, const Rules& rules, const Limits& limits);

/// As prove().
ProofResult write_proof(Solver& solver, const Board& board, const ByteSink& sink,
                        const ProofOptions& options);

}  // namespace claimeven::detail
