#include "openings.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "book/format.hpp"

namespace claimeven::book_gen {
namespace {

/// Two positions share parts of their searches only if no cell has different colours in them. So
/// this sorts by the cells that fill first, with the empty cell between the two colours.
std::pair<std::uint64_t, std::uint64_t> place_in_order(const Position& position) {
  const Bitboard first = position.stones(Player::first);
  const Bitboard second = position.stones(Player::second);
  std::uint64_t digits = 0;
  for (int row = 0; row < 5; ++row) {
    for (const int column : {3, 2, 4, 1, 5, 0, 6}) {
      const Bitboard cell = Standard::cell_mask(column, row);
      digits = 3 * digits + 1 - ((first & cell) != 0 ? 1 : 0) + ((second & cell) != 0 ? 1 : 0);
    }
  }
  return {digits, position.key()};
}

}  // namespace

std::string name_of(const Position& position) {
  return position.ply() == 0 ? "start" : to_string(position.find_moves());
}

std::vector<Level> list_levels(const Position& root, int depth) {
  std::vector<Level> levels{{detail::canonical(root)}};
  for (int ply = root.ply(); ply < depth; ++ply) {
    std::vector<std::pair<std::uint64_t, Position>> children;
    children.reserve(levels.back().size() * Position::columns);
    for (const Position& position : levels.back()) {
      for (const int column : position.legal_moves()) {
        const Position child = detail::canonical(position.after(column));
        children.emplace_back(child.key(), child);
      }
    }
    std::sort(children.begin(), children.end(), [](auto& a, auto& b) { return a.first < b.first; });
    Level& level = levels.emplace_back();
    for (const auto& [key, child] : children) {
      if (level.empty() || level.back() != child) level.push_back(child);
    }
  }
  return levels;
}

std::size_t index_in(const Level& level, const Position& position) {
  const auto found =
      std::ranges::lower_bound(level, detail::canonical(position).key(), {}, &Position::key);
  return static_cast<std::size_t>(found - level.begin());
}

std::vector<Position> list_work(const Level& deepest) {
  std::vector<std::pair<std::pair<std::uint64_t, std::uint64_t>, Position>> placed;
  for (const Position& position : deepest) {
    if (detail::book::settled_score(position)) continue;
    const auto place = place_in_order(position);
    const auto mirrored = place_in_order(position.mirrored());
    placed.emplace_back(std::min(place, mirrored),
                        place <= mirrored ? position : position.mirrored());
  }
  std::sort(placed.begin(), placed.end(), [](auto& a, auto& b) { return a.first < b.first; });
  std::vector<Position> work;
  work.reserve(placed.size());
  for (const auto& [place, position] : placed) work.push_back(position);
  return work;
}

std::uint32_t fingerprint_of(const std::vector<Position>& work) {
  std::uint64_t hash = 0;
  for (const Position& position : work) hash = detail::mix(hash + position.key());
  return static_cast<std::uint32_t>(hash);
}

}  // namespace claimeven::book_gen
