// What the book's reader and writer agree on. docs/book.md describes the format.
//
// Stored books depend on every definition here. A change to any of them needs a new version, and a
// reader that still takes the old one.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

#include "claimeven/board.hpp"
#include "claimeven/detail/rules/board_check.hpp"
#include "claimeven/detail/rules/scores.hpp"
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
inline Board board_of(Key key, const Rules& rules) {
  return Unchecked::board(rules, with_geometry(rules, [&]<class G>(const G& g) {
                            const typename G::Word word = key;
                            const auto stones = (with_cells_beneath(g, word) >> 1) & g.board;
                            const auto first = word & stones;
                            return count(stones) % 2 == 0 ? BoardStones{first, stones ^ first}
                                                          : BoardStones{stones ^ first, first};
                          }));
}

inline bool is_key_of_a_position(Key key, const Rules& rules) {
  const Board board = board_of(key, rules);
  try {
    return key_of(Board::from_cells(board.to_cells(), rules)) == key;
  } catch (const IllegalBoardError&) {
    return false;
  }
}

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

inline std::optional<Rules> Scope::rules_in(ByteView header) {
  const auto version = load<std::uint32_t>(&header[8]);
  try {
    const Rules rules(load<std::uint8_t>(&header[12]), load<std::uint8_t>(&header[13]),
                      version == 1 ? 4 : load<std::uint8_t>(&header[15]));
    if (version == version_for(rules) && key_bits_of(rules) <= key_bits) return rules;
    return std::nullopt;
  } catch (const Error&) {
    return std::nullopt;
  }
}

inline std::optional<Scope> Scope::read(ByteView header) {
  const std::optional<Rules> rules = rules_in(header);
  const auto key = load<Key>(&header[16]);
  if (!rules || !is_key_of_a_position(key, *rules)) return std::nullopt;
  const Board root = board_of(key, *rules);
  const int depth =
      version_for(*rules) == 1 ? load<std::uint16_t>(&header[14]) : load<std::uint8_t>(&header[14]);
  if (depth < root.ply() || depth > rules->cells()) return std::nullopt;
  return Scope{root, depth};
}

inline void Scope::append_to(Bytes& header) const {
  const Rules& rules = root.rules();
  const std::uint32_t version = version_for(rules);
  append<std::uint32_t>(header, version);
  for (const int field : {rules.columns(), rules.rows(), depth, version == 1 ? 0 : rules.connect()})
    append<std::uint8_t>(header, field);
  append<Key>(header, key_of(root));
}

/// Whether moves lead from `root` to `position`, which has the same rules.
inline bool can_follow(const Board& root, const Board& position) {
  CLAIMEVEN_ASSERT(root.rules() == position.rules());
  if (root == Board(root.rules())) return true;
  return with_game(position, [&]<class G>(Game<G> game) {
    using Word = typename G::Word;
    const auto [mover, other] = Unchecked::stones(root);
    const Game<G> start{game.g, as_word<Word>(mover), as_word<Word>(other)};
    for (const Player player : {Player::first, Player::second}) {
      if ((start.stones(player) & ~game.stones(player)) != 0) return false;
    }
    try {
      return GameFinder(game.g, start.stones()).take_back(game.other, game.mover);
    } catch (const IllegalBoardError&) {
      return false;  // Too hard to tell, so the book leaves the position to the search.
    }
  });
}

/// The score, if the game is over, the next two plies win it, or two cells at most are empty.
/// Checkpoints and shards leave such positions out. The search has its own test for this, which is
/// free to get better.
inline std::optional<int> settled_score(const Board& position) {
  return with_game(position, [](auto game) -> std::optional<int> {
    const int ply = game.ply();
    const int cells = game.g.cells;
    if (game.playable() == 0)
      return game.result() == GameResult::draw ? 0 : -win_at(cells, ply - 1);
    if (game.winning_moves() != 0) return win_at(cells, ply);
    if (game.safe_moves() == 0) return -win_at(cells, ply + 1);
    return cells - ply <= 2 ? std::optional(0) : std::nullopt;
  });
}

/// The score, if the game is over, the next three plies win it, or two cells at most are empty.
/// Such positions are not stored.
inline std::optional<int> quick_score(const Board& position) {
  if (const std::optional<int> score = settled_score(position)) return score;
  return with_game(position, [](auto game) -> std::optional<int> {
    for (auto moves = game.safe_moves(); moves != 0; moves = without_first(moves)) {
      const decltype(game) next{game.g, game.other, game.mover | first_of(moves)};
      if (next.safe_moves() == 0) return win_at(game.g.cells, game.ply() + 2);
    }
    return std::nullopt;
  });
}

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

/// What the patterns take from a column.
struct ColumnDigits {
  int low_cells = 0;          ///< The lowest four, as a number below 31.
  std::array<int, 3> rows{};  ///< The lowest three, each 0, 1 or 2.
};

/// By a column's part of a key, for up to six stones.
inline constexpr auto column_digits = [] {
  std::array<ColumnDigits, column_patterns> table{};
  for (unsigned column = 1; column < table.size(); ++column) {
    const unsigned stones = std::bit_floor(column) - 1;
    const unsigned first = column & stones;
    table[column].low_cells = static_cast<int>((first & 0xf) + (stones & 0xf));
    for (int row = 0; row < 3; ++row) {
      table[column].rows[row] = static_cast<int>(2 * ((stones >> row) & 1) - ((first >> row) & 1));
    }
  }
  return table;
}();

inline Patterns::Patterns(const Board& position) {
  with_game(position, [&](auto game) {
    const int columns = game.g.columns;
    const int stride = game.g.stride;
    const int first_in_rows = std::max(0, (columns - 7) / 2);
    const Key key = WideBitboard(game.key()).low;

    const int column_table = game.to_move() == Player::first ? 0 : weights_per_player(columns);
    const int pair_table = column_table + columns * column_patterns;
    const int row_table = pair_table + (columns - 1) * pair_patterns;
    std::array<int, 3> rows{};
    int on_the_right = 0;
    for (int column = columns - 1; column >= 0; --column) {
      const auto whole = static_cast<int>((key >> (stride * column)) & ((1U << stride) - 1));
      const int pattern = whole < column_patterns ? whole : 64 + whole % 64;
      const ColumnDigits& digits = column_digits[pattern];
      indices_[size_++] = column_table + column * column_patterns + pattern;
      if (column < columns - 1) {
        indices_[size_++] =
            pair_table + column * pair_patterns + 31 * digits.low_cells + on_the_right;
      }
      on_the_right = digits.low_cells;
      if (column < first_in_rows || column >= first_in_rows + 7) continue;
      for (int row = 0; row < 3; ++row) rows[row] = 3 * rows[row] + digits.rows[row];
    }
    for (int row = 0; row < 3; ++row)
      indices_[size_++] = row_table + row * row_patterns + rows[row];
  });
}

/// The guess, in steps of half a point. `weights` are signed bytes.
inline int context_of(const Board& position, ByteView weights) {
  constexpr int step = weight_unit / 2;
  int sum = step * contexts / 2;
  for (const int pattern : Patterns(position)) sum += static_cast<std::int8_t>(weights[pattern]);
  return std::clamp(sum, 0, step * contexts - 1) / step;
}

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
