#include "jobs/proof_steps.hpp"

#include "jobs/checkpoint.hpp"
#include "jobs/claim_walk.hpp"

namespace claimeven::detail {

FalseClaim::FalseClaim(const Board& board, Range implied)
    : FalseClaim("the score of " + describe(board) +
                 (implied.upper == infinity ? " at or above " + std::to_string(implied.lower)
                                            : " at or below " + std::to_string(implied.upper))) {}

FalseClaim::FalseClaim(std::string claim)
    : std::logic_error("the search is at fault: it has " + claim + ", and that is false"),
      claim_(std::move(claim)) {}

bool walk_proof(Prover& prover, const Board& root, Range bounds, const WalkOptions& options,
                ProofListener& listener) {
  const Rules& rules = root.rules();
  const int stride = stride_of(rules);
  if (NarrowGeometry::fits(rules, stride) && NarrowGeometry::has_all_guards(rules, stride))
    return walk_claims(NarrowGeometry(rules), prover, root, bounds, options, listener);
  return walk_claims(geometry_of(rules), prover, root, bounds, options, listener);
}

}  // namespace claimeven::detail
