// What the book's reader and writer agree on. docs/book.md describes the format.
//
// Stored books depend on every definition here. A change to any of them needs a new version, and a
// reader that still takes the old one.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "claimeven/position.hpp"
#include "system/bytes.hpp"
#include "system/mix.hpp"

namespace claimeven::detail::book {

inline constexpr std::string_view magic = "CLMVBOOK";
inline constexpr std::uint32_t version = 1;
inline constexpr std::size_t header_bytes = 32;

inline constexpr std::string_view weights_tag = "WGHT";
inline constexpr std::string_view codes_tag = "CODE";
inline constexpr std::string_view offsets_tag = "OFFS";
inline constexpr std::string_view bits_tag = "BITS";

/// The position with this key, if a game reaches one.
std::optional<Position> position_with_key(std::uint64_t key);

/// Whether moves lead from `root` to `position`.
bool can_follow(const Position& root, const Position& position);

/// The score, if the game is over, the next two plies win it, or two cells at most are empty.
/// Checkpoints and shards leave such positions out. The search has its own test for this, which is
/// free to get better.
std::optional<int> settled_score(const Position& position);

/// The score, if the game is over, the next three plies win it, or two cells at most are empty.
/// Such positions are not stored.
std::optional<int> quick_score(const Position& position);

/// The last ply but one is not stored either: it is a third of all, and follows by minimax.
constexpr bool is_stored_ply(int ply, int depth) { return ply != depth - 1; }

/// A score is stored in the prefix code of its context, which is a guess at the score: a sum of
/// one weight for each of some patterns of stones.
inline constexpr int weight_unit = 16;
inline constexpr int contexts = 64;
inline constexpr int top_score = Standard::cells / 2;
inline constexpr int symbols = 2 * top_score + 1;

inline constexpr int column_patterns = 128;
inline constexpr int pair_patterns = 31 * 31;
inline constexpr int row_patterns = 2187;
inline constexpr int weights_per_player =
    7 * column_patterns + 6 * pair_patterns + 3 * row_patterns;
inline constexpr std::size_t weight_count = std::size_t{2} * weights_per_player;

using Patterns = std::array<int, 7 + 6 + 3>;

/// The weights that a position selects: by each column, by the lowest four cells of each two
/// neighbouring columns, and by each of the lowest three rows.
Patterns patterns_of(const Position& position);

/// The guess, in steps of half a point. `weights` are signed bytes.
int context_of(const Position& position, ByteView weights);

/// The codewords are not stored either, but the solution of a system of equations over bits. A
/// position's key picks a block, and for each bit of its codeword, up to 57 neighbouring bits of
/// that block whose parity is the codeword's bit. This is a ribbon (Dillinger and Walzer, 2021).
inline constexpr int ribbon_width = 57;
inline constexpr std::size_t least_block_bytes = 8;
inline constexpr std::size_t most_block_bytes = 65535;

/// Maps a hash to 0 .. size - 1, where the size is below 2^32.
constexpr std::size_t scale(std::uint64_t hash, std::uint64_t size) {
  return static_cast<std::size_t>(((hash >> 32) * size) >> 32);
}

constexpr std::size_t block_of(std::uint64_t key, std::size_t blocks) {
  return scale(mix(key), blocks);
}

struct Equation {
  std::size_t first_bit;
  std::uint64_t mask;  ///< Bit 0 is set, and stands for first_bit.

  /// The block's size is part of the hash, so the writer gets new equations by trying another.
  constexpr Equation(std::uint64_t key, int codeword_bit, std::uint64_t block_bytes) {
    const std::uint64_t hash =
        mix(mix(key) + (block_bytes << 8) + static_cast<std::uint64_t>(codeword_bit));
    first_bit = scale(hash, 8 * block_bytes - ribbon_width + 1);
    mask = (mix(hash) >> (64 - ribbon_width)) | 1;
  }
};

}  // namespace claimeven::detail::book
