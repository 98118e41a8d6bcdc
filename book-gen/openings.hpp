// The positions of a book.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "claimeven/book.hpp"
#include "claimeven/detail/book/format.hpp"

namespace claimeven::book_gen {

using detail::book::board_of;
using detail::book::Key;
using detail::book::Scope;

/// Moves that reach a position, or "start".
std::string name_of(const Board& position);

/// Throws std::runtime_error if the book has none.
Score score_in(const Book& book, const Board& position);

/// Listing this many positions takes some gigabytes.
inline constexpr std::uint32_t most_positions = 200'000'000;

/// The greatest depth to which the positions from `root` are sure to be few enough to list.
int greatest_depth(const Board& root);

/// The positions of one ply, finished games included: one of each pair of mirror images, sorted.
using KeysOfPly = std::vector<Key>;

/// All that can follow the root, from its own ply to the depth.
std::vector<KeysOfPly> list_plies(const Scope& scope);

/// Where a position or its mirror image stands among those of its ply.
std::size_t index_in(const KeysOfPly& keys, const Board& position);

/// The positions of the deepest ply that need a search, in the order in which they are solved.
/// Checkpoints and shards number the positions in this order.
std::vector<Key> list_work(const KeysOfPly& deepest, const Rules& rules);

/// The positions that a book holds past its depth. Throws std::runtime_error if one is impossible.
std::vector<Key> deep_keys(const Book& book);

/// A checksum of the positions and their order.
std::uint32_t fingerprint_of(const std::vector<Key>& work);

}  // namespace claimeven::book_gen
