// Positions that training must learn nothing of.
#pragma once

#include <filesystem>
#include <unordered_set>
#include <vector>

#include "sample.hpp"

namespace claimeven::train {

/// The positions of the six sets in each folder, those of its 8x7-openings.txt if it has one, and
/// their mirror images.
std::unordered_set<Board> read_held_out(const std::vector<std::filesystem::path>& folders);

/// The same with the position after each move, whose result is that move's.
std::unordered_set<Board> with_successors(const std::unordered_set<Board>& boards);

/// Drops the samples of those positions and of the empty 7x6, and those with a move that leads to
/// one.
void drop_held_out(std::vector<Sample>& samples, std::unordered_set<Board> held_out);

}  // namespace claimeven::train
