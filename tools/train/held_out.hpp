// The positions that measure the solver, and so must teach it nothing.
#pragma once

#include <filesystem>
#include <vector>

#include "sample.hpp"

namespace claimeven::train {

/// Drops each sample of 7x6 whose position, or one after a move from it, is the empty board, is in
/// one of the six sets of one of the folders, or is a mirror image of one. Throws if a set is
/// missing.
void drop_held_out(std::vector<Sample>& samples, const std::vector<std::filesystem::path>& folders);

}  // namespace claimeven::train
