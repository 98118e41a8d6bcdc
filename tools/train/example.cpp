#include "example.hpp"

#include <cmath>
#include <limits>

#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

/// What a search that was given up is taken to cost, as a multiple of the best move's.
constexpr float given_up_factor = 6;

struct RowList {
  std::uint16_t* next;
  int parity_offset;

  void add(std::size_t first_row, std::size_t offset) {
    *next++ = static_cast<std::uint16_t>(parity_offset + first_row + offset);
  }
};

template <class G>
Example describe_in(const G& g, const BoardStones& stones, int target) {
  using Features = portable::Features<G>;
  const Node node = make_node(g, stones);
  const portable::Children children(g, node);
  const portable::ChildKeys keys(children);
  const Features features(children, keys);
  const int parity_offset = (g.cells - node.ply) % 2 * Features::rows_per_parity;

  Example example;
  example.size = children.size();
  example.output_row = parity_offset + Features::first_output_row + model::goal_of(target);
  example.fewest_nodes = std::numeric_limits<float>::max();
  for (int child = 0; child < example.size; ++child) {
    Example::Move& move = example.moves[child];
    RowList rows{move.row_list.data(), parity_offset};
    features.select_shared_rows(target, rows);
    features.select_rows(child, rows);
    move.size = rows.next - move.row_list.data();
    CLAIMEVEN_ASSERT(move.size <= move.row_list.size());
    move.column = column_of(g, children.move(child));
  }
  return example;
}

}  // namespace

Example describe(const Rules& rules, const BoardStones& stones, int target) {
  return with_family(
      rules, [&](const auto& g, auto /*kernel*/) { return describe_in(g, stones, target); });
}

Example make_example(const Sample& sample, bool mirrored) {
  const Board board = Unchecked::board(sample.rules, sample.stones);
  Example example =
      describe(sample.rules, Unchecked::stones(mirrored ? board.mirrored() : board), sample.target);
  for (const std::int32_t nodes : sample.labels) {
    if (nodes > 0) example.fewest_nodes = std::min(example.fewest_nodes, static_cast<float>(nodes));
  }
  for (int child = 0; child < example.size; ++child) {
    const auto nodes =
        static_cast<float>(sample.labels[mirrored ? example.size - 1 - child : child]);
    float cost = nodes > 0 ? nodes : example.fewest_nodes - nodes;
    if (nodes == 0) cost = given_up_factor * (example.fewest_nodes + 1);
    example.moves[child].label = nodes;
    example.moves[child].regret = std::log((cost + 1) / (example.fewest_nodes + 1));
  }
  return example;
}

}  // namespace claimeven::train
