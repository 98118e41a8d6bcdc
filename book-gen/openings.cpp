#include "openings.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "claimeven/detail/book/reader.hpp"

namespace claimeven::book_gen {
namespace {

using detail::book::key_of;

/// Two positions share parts of their searches only if no cell has different colours in them. So
/// this sorts by the cells that fill first, with the empty cell between the two colours.
std::pair<std::uint64_t, Key> place_in_order(const Board& position) {
  constexpr int most_digits = 35;
  const auto digits_of = [](auto game) {
    const auto& g = game.g;
    const auto first = game.stones(Player::first);
    const auto second = game.stones(Player::second);
    std::uint64_t digits = 0;
    for (int row = 0; row < std::min(g.rows, most_digits / g.columns); ++row) {
      for (int i = 0; i < g.columns; ++i) {
        const auto cell = g.cell_mask(g.columns / 2 + (i % 2 == 0 ? i / 2 : -(i + 1) / 2), row);
        digits = 3 * digits + 1 - ((first & cell) != 0 ? 1 : 0) + ((second & cell) != 0 ? 1 : 0);
      }
    }
    return digits;
  };
  return {detail::with_game(position, digits_of), key_of(position)};
}

}  // namespace

std::string name_of(const Board& position) {
  return position.ply() == 0 ? "start" : to_string(position.find_moves(), position.rules());
}

Score score_in(const Book& book, const Board& position) {
  const std::optional<Score> score = book.find(position);
  if (!score) throw std::runtime_error("the book has no score for " + name_of(position));
  return *score;
}

int greatest_depth(const Board& root) {
  const Rules& rules = root.rules();
  // What the count below gives for the empty board. Format 1 has it for every root.
  if (rules == Rules()) return std::min(root.ply() + 14, rules.cells());

  // n more stones make at most (ways to spread them over the columns) x (n choose n/2) positions.
  const int empty = rules.cells() - root.ply();
  std::vector<std::uint64_t> spreads(empty + 1);
  spreads[0] = 1;
  for (int column = 0; column < rules.columns(); ++column) {
    for (int stones = empty; stones > 0; --stones) {
      for (int here = 1; here <= std::min(stones, rules.rows() - root.height(column)); ++here)
        spreads[stones] += spreads[stones - here];
    }
  }
  std::uint64_t positions = 1;
  std::uint64_t colourings = 1;
  for (int stones = 1; stones <= empty; ++stones) {
    colourings = colourings * stones / ((stones + 1) / 2);
    positions += spreads[stones] * colourings;
    if (positions > most_positions) return root.ply() + stones - 1;
  }
  return rules.cells();
}

std::vector<KeysOfPly> list_plies(const Scope& scope) {
  const Rules& rules = scope.root.rules();
  std::vector<KeysOfPly> plies{{key_of(detail::canonical(scope.root))}};
  for (int ply = scope.root.ply(); ply < scope.depth; ++ply) {
    KeysOfPly children;
    children.reserve(plies.back().size() * rules.columns());
    for (const Key key : plies.back()) {
      const Board position = board_of(key, rules);
      for (const int column : position.legal_moves())
        children.push_back(key_of(detail::canonical(position.after(column))));
    }
    std::sort(children.begin(), children.end());
    plies.emplace_back(children.begin(), std::unique(children.begin(), children.end()));
  }
  return plies;
}

std::size_t index_in(const KeysOfPly& keys, const Board& position) {
  const auto found = std::ranges::lower_bound(keys, key_of(detail::canonical(position)));
  return static_cast<std::size_t>(found - keys.begin());
}

std::vector<Key> list_work(const KeysOfPly& deepest, const Rules& rules) {
  std::vector<std::pair<std::uint64_t, Key>> places;
  for (const Key key : deepest) {
    const Board position = board_of(key, rules);
    if (detail::book::settled_score(position)) continue;
    places.push_back(std::min(place_in_order(position), place_in_order(position.mirrored())));
  }
  std::sort(places.begin(), places.end());
  std::vector<Key> work;
  work.reserve(places.size());
  for (const auto& [digits, key] : places) work.push_back(key);
  return work;
}

std::vector<Key> deep_keys(const Book& book) {
  const detail::book::DeepScores& scores = detail::BookReader::of(book).deep_scores();
  std::vector<Key> keys;
  for (std::size_t i = 0; i < scores.size(); ++i) {
    const Key key = keys.emplace_back(scores.key(i));
    if (!detail::book::is_key_of_a_position(key, book.rules()) ||
        !book.find(board_of(key, book.rules()))) {
      throw std::runtime_error("the book's deeper position " + std::to_string(i + 1) +
                               " is impossible or out of order");
    }
  }
  return keys;
}

std::uint32_t fingerprint_of(const std::vector<Key>& work) {
  std::uint64_t hash = 0;
  for (const Key key : work) hash = detail::mix(hash + key);
  return static_cast<std::uint32_t>(hash);
}

}  // namespace claimeven::book_gen
