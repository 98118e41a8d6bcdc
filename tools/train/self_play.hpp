// Training data for the network, from games of its search against itself.
#pragma once

#include <array>
#include <cstdint>
#include <unordered_set>
#include <vector>

#include "claimeven/book.hpp"
#include "claimeven/detail/network/network.hpp"

namespace claimeven::train {

/// A position is as many of these in a row as it has columns. fit_network.py reads them as they lie
/// in memory. Results are for the side to move, out of 65,535.
struct LabelledColumn {
  std::array<std::uint8_t, detail::network::planes> inputs;
  std::array<std::uint8_t, detail::network::planes> mirrored_inputs;  ///< Of this column's image.
  std::uint16_t position_result;
  std::uint16_t move_result;
  std::uint16_t looks;  ///< 0 if the move is not safe.
  std::uint8_t columns;
  std::uint8_t exact;  ///< Whether the position's result is proven.
};

struct SelfPlayOptions {
  std::uint64_t seed = 1;
  int games = 1000;
  int looks = 100;            ///< For each move.
  std::vector<Rules> boards;  ///< Games take them in turn.
  std::vector<unsigned char> weights;
  Book book;
  std::unordered_set<Board> held_out;
};

/// The same for the same options, on any number of cores.
std::vector<LabelledColumn> play_games(const SelfPlayOptions& options);

}  // namespace claimeven::train
