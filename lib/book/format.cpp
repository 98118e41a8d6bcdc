#include "book/format.hpp"

#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail::book {
namespace {

/// The cells of one row as a number in base 3, with column 0 as its last digit.
int row_digits(Bitboard stones, int row) {
  static constexpr auto in_base_3 = [] {
    std::array<std::int16_t, 128> numbers{};
    for (int bits = 1; bits < 128; ++bits)
      numbers[bits] = static_cast<std::int16_t>(3 * numbers[bits / 2] + bits % 2);
    return numbers;
  }();
  // The product gathers the bottom bit of each byte in its top byte.
  return in_base_3[(((stones >> row) & Standard::bottom_row) * 0x0102040810204080) >> 56];
}

}  // namespace

std::optional<Position> position_with_key(std::uint64_t key) {
  const Bitboard stones = (with_cells_beneath(standard_geometry, key) >> 1) & Standard::board;
  try {
    const Position position = Position::from_bitboards(key & stones, ~key & stones);
    return position.key() == key ? std::optional(position) : std::nullopt;
  } catch (const IllegalBoardError&) {
    return std::nullopt;
  }
}

bool can_follow(const Position& root, const Position& position) {
  if (root.ply() == 0) return true;
  for (const Player player : {Player::first, Player::second}) {
    if ((root.stones(player) & ~position.stones(player)) != 0) return false;
  }
  const Player mover = position.to_move();
  return GameFinder(standard_geometry, root.stones(Player::first) | root.stones(Player::second))
      .take_back(position.stones(opponent(mover)), position.stones(mover));
}

std::optional<int> settled_score(const Position& position) {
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

std::optional<int> quick_score(const Position& position) {
  if (const std::optional<int> score = settled_score(position)) return score;
  return with_game(position, [](auto game) -> std::optional<int> {
    for (auto moves = game.safe_moves(); moves != 0; moves = without_first(moves)) {
      const decltype(game) next{game.g, game.other, game.mover | first_of(moves)};
      if (next.safe_moves() == 0) return win_at(game.g.cells, game.ply() + 2);
    }
    return std::nullopt;
  });
}

Patterns patterns_of(const Position& position) {
  const Bitboard first = position.stones(Player::first);
  const Bitboard second = position.stones(Player::second);
  const Bitboard low_cells = Standard::bottom_row * 0x0f;
  const Bitboard lows = (first & low_cells) + ((first | second) & low_cells);
  const auto byte = [](Bitboard word, int column) {
    return static_cast<int>((word >> (8 * column)) & 0xff);
  };

  Patterns patterns{};
  std::size_t next = 0;
  int table = position.to_move() == Player::first ? 0 : weights_per_player;
  const auto select = [&](int pattern, int table_size) {
    patterns[next++] = table + pattern;
    table += table_size;
  };
  for (int column = 0; column < 7; ++column) select(byte(position.key(), column), column_patterns);
  for (int column = 0; column < 6; ++column)
    select(31 * byte(lows, column) + byte(lows, column + 1), pair_patterns);
  for (int row = 0; row < 3; ++row)
    select(row_digits(first, row) + 2 * row_digits(second, row), row_patterns);
  return patterns;
}

int context_of(const Position& position, ByteView weights) {
  constexpr int step = weight_unit / 2;
  int sum = step * contexts / 2;
  for (const int pattern : patterns_of(position)) sum += static_cast<std::int8_t>(weights[pattern]);
  return std::clamp(sum, 0, step * contexts - 1) / step;
}

}  // namespace claimeven::detail::book
