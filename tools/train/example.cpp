#include "example.hpp"

#include <cmath>
#include <limits>

#include "claimeven/detail/search/kernel/portable.hpp"

namespace claimeven::train {
namespace {

using namespace detail;

/// What a search that was given up is taken to cost, as a multiple of the best move's.
constexpr float given_up_factor = 6;

struct RowList {
  std::uint16_t* next;
  int player_offset;

  void add(std::size_t first_row, std::size_t offset) {
    *next++ = static_cast<std::uint16_t>(player_offset + first_row + offset);
  }
};

}  // namespace

Example make_example(const Sample& sample, bool mirrored) {
  const Node node = mirrored ? make_node(standard_geometry, mirror(standard_geometry, sample.mover),
                                         mirror(standard_geometry, sample.other))
                             : make_node(standard_geometry, sample.mover, sample.other);
  const portable::Children children(standard_geometry, node);
  const portable::ChildKeys keys(children);
  const portable::Features features(children, keys);
  const int player_offset = node.ply % 2 * model::rows_per_player;

  Example example;
  example.size = children.size();
  example.output_row = player_offset + model::first_output_row + model::goal_of(sample.target);
  example.fewest_nodes = std::numeric_limits<float>::max();
  for (const std::int32_t nodes : sample.labels) {
    if (nodes > 0) example.fewest_nodes = std::min(example.fewest_nodes, static_cast<float>(nodes));
  }

  for (int child = 0; child < example.size; ++child) {
    Example::Move& move = example.moves[child];
    RowList rows{move.rows.data(), player_offset};
    rows.add(model::goal_row(node.ply, sample.target), 0);
    rows.add(model::target_row(sample.target), 0);
    features.select_rows(child, rows);

    const auto nodes =
        static_cast<float>(sample.labels[mirrored ? example.size - 1 - child : child]);
    float cost = nodes > 0 ? nodes : example.fewest_nodes - nodes;
    if (nodes == 0) cost = given_up_factor * (example.fewest_nodes + 1);
    move.label = nodes;
    move.reaches_target = nodes > 0;
    move.regret = std::log((cost + 1) / (example.fewest_nodes + 1));
  }
  return example;
}

}  // namespace claimeven::train
