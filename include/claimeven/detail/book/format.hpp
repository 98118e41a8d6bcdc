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

#include "claimeven/board.hpp"
#include "claimeven/detail/system/bytes.hpp"
#include "claimeven/detail/system/mix.hpp"

namespace claimeven::detail::book {

inline constexpr std::string_view magic = "CLMVBOOK";
inline constexpr std::uint32_t newest_version = 2;
inline constexpr std::size_t header_bytes = 32;

inline constexpr std::string_view weights_tag = "WGHT";
inline constexpr std::string_view codes_tag = "CODE";
inline constexpr std::string_view offsets_tag = "OFFS";
inline constexpr std::string_view bits_tag = "BITS";
inline constexpr std::string_view deep_tag = "DEEP";  ///< Optional; see deep_scores.hpp.

/// The first word of Board::key(), on a board where that is all of it.
using Key = std::uint64_t;
inline constexpr int key_bits = 64;
static_assert(key_bits <= 8 * sizeof(Key));

constexpr int key_bits_of(const Rules& rules) { return rules.columns() * (rules.rows() + 1); }

/// Version 1 is for the usual game alone, so that its readers refuse a book for any other.
constexpr std::uint32_t version_for(const Rules& rules) { return rules == Rules() ? 1 : 2; }

inline Key key_of(const Board& board) {
  CLAIMEVEN_ASSERT(key_bits_of(board.rules()) <= key_bits);
  return board.key()[0];
}

/// For a key that came from key_of().
Board board_of(Key key, const Rules& rules);

bool is_key_of_a_position(Key key, const Rules& rules);

/// What a book, a checkpoint or a shard covers. Bytes 8 to 23 of their headers hold it.
struct Scope {
  Board root{Rules()};
  int depth = 0;

  /// The rules of a header; none if its version does not have them.
  static std::optional<Rules> rules_in(ByteView header);

  /// None if the header's rules, root or depth are impossible.
  static std::optional<Scope> read(ByteView header);

  void append_to(Bytes& header) const;

  bool operator==(const Scope&) const = default;
};
static_assert(Rules::max_cells <= UINT8_MAX,
              "columns, rows, depth and line length take a byte each");

/// Whether moves lead from `root` to `position`, which has the same rules.
bool can_follow(const Board& root, const Board& position);

/// The score, if the game is over, the next two plies win it, or two cells at most are empty.
/// Checkpoints and shards leave such positions out. The search has its own test for this, which is
/// free to get better.
std::optional<int> settled_score(const Board& position);

/// The score, if the game is over, the next three plies win it, or two cells at most are empty.
/// Such positions are not stored.
std::optional<int> quick_score(const Board& position);

/// The last ply but one is not stored either: it is a third of all, and follows by minimax.
constexpr bool is_stored_ply(int ply, int depth) { return ply != depth - 1; }

/// A score is stored in the prefix code of its context, which is a guess at the score: a sum of
/// one weight for each of some patterns of stones.
inline constexpr int weight_unit = 16;
inline constexpr int contexts = 64;

/// The symbols of a code are the scores from -top_score to top_score.
constexpr int top_score(const Rules& rules) { return rules.cells() / 2; }
constexpr int symbols(const Rules& rules) { return 2 * top_score(rules) + 1; }

/// Each of at least four columns takes a bit of the key that is no cell.
inline constexpr int most_symbols = key_bits - Rules::min_columns + 1;
static_assert(most_symbols / 2 <= INT8_MAX, "a score takes a signed byte");
static_assert(contexts - 1 <= UINT8_MAX, "the writer keeps a context in a byte");

inline constexpr int column_patterns = 128;
inline constexpr int pair_patterns = 31 * 31;
inline constexpr int row_patterns = 2187;

constexpr int weights_per_player(int columns) {
  return columns * column_patterns + (columns - 1) * pair_patterns + 3 * row_patterns;
}
constexpr std::size_t weight_count(const Rules& rules) {
  return std::size_t{2} * weights_per_player(rules.columns());
}

/// The weights that a position selects: by the lowest six cells of each column, by the lowest four
/// of each two neighbouring columns, and by the middle seven of each of the lowest three rows.
class Patterns {
 public:
  explicit Patterns(const Board& position);

  [[nodiscard]] const int* begin() const { return indices_.data(); }
  [[nodiscard]] const int* end() const { return indices_.data() + size_; }

 private:
  std::array<int, 2 * Rules::max_columns + 2> indices_{};
  std::size_t size_ = 0;
};

/// The guess, in steps of half a point. `weights` are signed bytes.
int context_of(const Board& position, ByteView weights);

/// The codewords are not stored either, but the solution of a system of equations over bits. A
/// position's key picks a block, and for each bit of its codeword, up to 57 neighbouring bits of
/// that block whose parity is the codeword's bit. This is a ribbon (Dillinger and Walzer, 2021).
inline constexpr int ribbon_width = 57;
inline constexpr std::size_t least_block_bytes = 8;
inline constexpr std::size_t most_block_bytes = 65535;
static_assert(ribbon_width + 7 <= 64, "one load holds an equation, wherever in a byte it starts");
static_assert(least_block_bytes >= sizeof(std::uint64_t), "that load stays within the block");
static_assert(8 * most_block_bytes <= UINT32_MAX, "scale() picks a bit of the block");
static_assert(most_symbols <= 1 << 8, "an equation's hash has a byte for the bit of the codeword");

/// Maps a hash to 0 .. size - 1, where the size is below 2^32.
constexpr std::size_t scale(std::uint64_t hash, std::uint64_t size) {
  return static_cast<std::size_t>(((hash >> 32) * size) >> 32);
}

constexpr std::size_t block_of(Key key, std::size_t blocks) { return scale(mix(key), blocks); }

struct Equation {
  std::size_t first_bit;
  std::uint64_t mask;  ///< Bit 0 is set, and stands for first_bit.

  /// The block's size is part of the hash, so the writer gets new equations by trying another.
  constexpr Equation(Key key, int codeword_bit, std::uint64_t block_bytes) {
    const std::uint64_t hash =
        mix(mix(key) + (block_bytes << 8) + static_cast<std::uint64_t>(codeword_bit));
    first_bit = scale(hash, 8 * block_bytes - ribbon_width + 1);
    mask = (mix(hash) >> (64 - ribbon_width)) | 1;
  }
};

}  // namespace claimeven::detail::book
