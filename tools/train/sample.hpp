// Training data for the move order.
#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>
#include <stdexcept>
#include <vector>

#include "claimeven/board.hpp"

namespace claimeven::train {

/// A position, with a label for each of its safe moves.
struct Sample {
  detail::BoardStones stones;
  Rules rules;
  std::int8_t target;

  /// From left to right; one is positive. For the move order, the nodes that the move's search took
  /// alone on an empty table: positive if it reached the target, negative if it failed, and 0 if it
  /// was given up as too long. For the judge, the outcome: 1 is a loss, 2 a draw and 3 a win.
  std::array<std::int32_t, Rules::max_columns> labels;
};

struct SamplingOptions {
  std::uint64_t seed = 1;
  Rules rules;
  int first_ply = 10;  ///< The searches start from random positions in this range of plies.
  int last_ply = 22;
  int roots = 1000;
  std::vector<Board> given_roots;  ///< If there are any, the searches start from some of these.

  /// Each of those searches stops here. The subtrees that it has finished are sampled all the same.
  std::uint64_t root_nodes = std::numeric_limits<std::uint64_t>::max();

  /// A node with n nodes below it is sampled with the chance rate * n^slope.
  double rate = 0.02;
  double slope = 0.25;
};

/// The same samples for the same options and embedded weights, on any number of cores.
std::vector<Sample> draw_samples(const SamplingOptions& options);

/// A scratch format: the records as they lie in memory. Both throw std::runtime_error.
template <class Record>
void save_records(const std::filesystem::path& path, const std::vector<Record>& records) {
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(records.data()),
             static_cast<std::streamsize>(records.size() * sizeof(Record)));
  if (!file.flush()) throw std::runtime_error("cannot write " + path.string());
}
std::vector<Sample> load_samples(const std::filesystem::path& path);

}  // namespace claimeven::train
