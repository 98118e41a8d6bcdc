// A position in the model's terms.
#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "claimeven/detail/search/general_model.hpp"
#include "sample.hpp"

namespace claimeven::train {

struct Example {
  struct Move {
    /// The rows that are summed into the hidden layer, in the search's order.
    [[nodiscard]] std::span<const std::uint16_t> rows() const { return {row_list.data(), size}; }

    std::array<std::uint16_t, 96> row_list;
    std::size_t size;
    int column;
    float label;   ///< The move's number in the sample.
    float regret;  ///< log(the nodes if this move is tried first / the nodes of the best move)
  };

  std::array<Move, Rules::max_columns> moves;
  int size;
  int output_row;
  float fewest_nodes;
};

/// Without labels. The rows come from the search's own code, so training and search cannot disagree
/// on them. The side to move has a safe move, and cannot win at once.
Example describe(const Rules& rules, const detail::BoardStones& stones, int target);

Example make_example(const Sample& sample, bool mirrored);

}  // namespace claimeven::train
