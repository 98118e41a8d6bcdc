// A sample in the model's terms.
#pragma once

#include <array>
#include <cstdint>

#include "claimeven/detail/search/model.hpp"
#include "sample.hpp"

namespace claimeven::train {

struct Example {
  static constexpr int rows_per_move = detail::model::planes * Standard::columns + 4;

  struct Move {
    std::array<std::uint16_t, rows_per_move> rows;  ///< Summed into the hidden layer.
    float label;                                    ///< The move's number in the sample.
    bool reaches_target;
    float regret;  ///< log(the nodes if this move is tried first / the nodes of the best move)
  };

  std::array<Move, Standard::columns> moves;
  int size;
  int output_row;
  float fewest_nodes;
};

/// The rows come from the search's own code, so training and search cannot disagree on them.
Example make_example(const Sample& sample, bool mirrored);

}  // namespace claimeven::train
