// Samples in the terms of the kernel's small models, for fit_order.py.
#pragma once

#include <array>
#include <cstdint>
#include <ostream>
#include <vector>

#include "sample.hpp"

namespace claimeven::train {

/// The rows come from the search's own code, so training and search cannot disagree on them.
struct ExampleMove {
  std::array<std::uint16_t, 96> rows;  ///< Those that are summed, in the search's order.
  std::uint16_t size;
  std::uint16_t output_row;
  std::uint16_t example;  ///< Within its batch.
  std::uint16_t child;
  float label;         ///< The move's number in the sample.
  float regret;        ///< log(the nodes if this move is tried first / the nodes of the best move)
  float fewest_nodes;  ///< Of the best move.
};

/// A line with the epochs, the batches in each and the model's layout; a batch that is held out;
/// and the batches of each epoch. A batch is its number of moves, and those as they lie in memory.
void send_examples(std::vector<Sample> samples, int epochs, std::uint64_t seed, std::ostream& out);

}  // namespace claimeven::train
