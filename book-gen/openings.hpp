// The positions of a book.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "claimeven/position.hpp"

namespace claimeven::book_gen {

/// Moves that reach a position, or "start".
std::string name_of(const Position& position);

/// The positions of one ply, finished games included: one of each pair of mirror images, sorted by
/// key.
using Level = std::vector<Position>;

/// All that can follow `root`, from its own ply to `depth`.
std::vector<Level> list_levels(const Position& root, int depth);

/// Where a position or its mirror image stands in its level.
std::size_t index_in(const Level& level, const Position& position);

/// The positions of the deepest level that need a search, in the order in which they are solved.
/// Checkpoints and shards number the positions in this order.
std::vector<Position> list_work(const Level& deepest);

/// A checksum of the positions and their order.
std::uint32_t fingerprint_of(const std::vector<Position>& work);

}  // namespace claimeven::book_gen
