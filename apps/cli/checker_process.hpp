// claimeven-check, as a process that reads a proof from a pipe.
#pragma once

#include <memory>

#include "jobs/verify.hpp"

namespace claimeven::cli {

/// Starts the one beside this program, or else the one on the PATH. What it objects to goes to
/// standard error. Throws std::system_error.
std::unique_ptr<detail::ProofChecker> start_checker();

}  // namespace claimeven::cli
