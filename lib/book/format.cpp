#include "claimeven/detail/book/format.hpp"

#include <algorithm>
#include <bit>

#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail::book {
namespace {

/// What the patterns take from a column.
struct ColumnDigits {
  int low_cells = 0;          ///< The lowest four, as a number below 31.
  std::array<int, 3> rows{};  ///< The lowest three, each 0, 1 or 2.
};

/// By a column's part of a key, for up to six stones.
constexpr auto column_digits = [] {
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

}  // namespace

bool is_key_of_a_position(Key key, const Rules& rules) {
  const Board board = board_of(key, rules);
  try {
    return key_of(Board::from_cells(board.to_cells(), rules)) == key;
  } catch (const IllegalBoardError&) {
    return false;
  }
}

Board board_of(Key key, const Rules& rules) {
  return Unchecked::board(rules, with_geometry(rules, [&]<class G>(const G& g) {
                            const typename G::Word word = key;
                            const auto stones = (with_cells_beneath(g, word) >> 1) & g.board;
                            const auto first = word & stones;
                            return count(stones) % 2 == 0 ? BoardStones{first, stones ^ first}
                                                          : BoardStones{stones ^ first, first};
                          }));
}

std::optional<Rules> Scope::rules_in(ByteView header) {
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

std::optional<Scope> Scope::read(ByteView header) {
  const std::optional<Rules> rules = rules_in(header);
  const auto key = load<Key>(&header[16]);
  if (!rules || !is_key_of_a_position(key, *rules)) return std::nullopt;
  const Board root = board_of(key, *rules);
  const int depth =
      version_for(*rules) == 1 ? load<std::uint16_t>(&header[14]) : load<std::uint8_t>(&header[14]);
  if (depth < root.ply() || depth > rules->cells()) return std::nullopt;
  return Scope{root, depth};
}

void Scope::append_to(Bytes& header) const {
  const Rules& rules = root.rules();
  const std::uint32_t version = version_for(rules);
  append<std::uint32_t>(header, version);
  for (const int field : {rules.columns(), rules.rows(), depth, version == 1 ? 0 : rules.connect()})
    append<std::uint8_t>(header, field);
  append<Key>(header, key_of(root));
}

bool can_follow(const Board& root, const Board& position) {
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

std::optional<int> settled_score(const Board& position) {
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

std::optional<int> quick_score(const Board& position) {
  if (const std::optional<int> score = settled_score(position)) return score;
  return with_game(position, [](auto game) -> std::optional<int> {
    for (auto moves = game.safe_moves(); moves != 0; moves = without_first(moves)) {
      const decltype(game) next{game.g, game.other, game.mover | first_of(moves)};
      if (next.safe_moves() == 0) return win_at(game.g.cells, game.ply() + 2);
    }
    return std::nullopt;
  });
}

Patterns::Patterns(const Board& position) {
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

int context_of(const Board& position, ByteView weights) {
  constexpr int step = weight_unit / 2;
  int sum = step * contexts / 2;
  for (const int pattern : Patterns(position)) sum += static_cast<std::int8_t>(weights[pattern]);
  return std::clamp(sum, 0, step * contexts - 1) / step;
}

}  // namespace claimeven::detail::book
