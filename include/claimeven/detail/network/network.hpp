// The network that judges a position of any board. docs/network.md describes it.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "claimeven/detail/rules/families.hpp"

namespace claimeven::detail::network {

/// A column comes in as so many planes, each a byte with a bit for each cell.
inline constexpr int planes = 28;
inline constexpr int inputs_per_column = 8 * planes;

/// Within the network a column is so many units, which go through so many blocks.
inline constexpr int width = 96;
inline constexpr int blocks = 4;

/// A unit is a byte from 0 to 127, and a weight a signed one. These stand for 1.
inline constexpr int unit_one = 32;
inline constexpr int weight_one = 128;

/// An output is the logarithm of some odds, times this.
inline constexpr int output_one = unit_one * weight_one;

/// The weights are the matrices in their order of use, each as [input / 4][unit][input % 4]. Then
/// come the vectors: a bias for each layer, and the weights of the value and of the moves.
inline constexpr std::size_t matrix_bytes =
    std::size_t{width} * (inputs_per_column + blocks * 5 * width + width);
inline constexpr std::size_t bytes = matrix_bytes + std::size_t{width} * (2 * blocks + 4);

/// data/network.bin, embedded.
alignas(64) extern const unsigned char network_weights[];  // NOLINT(*-avoid-c-arrays)
extern const std::size_t network_weights_size;

struct Inputs {
  int columns;
  std::array<std::array<std::uint8_t, planes>, Rules::max_columns> of_column;
};

/// The game is not over, and the side to move cannot win at once.
Inputs inputs_of(const AnyGeometry& g, const BoardStones& stones);

struct Judgement {
  int value;                                  ///< The odds of a win for the side to move.
  std::array<int, Rules::max_columns> moves;  ///< The odds between moves, of being the best.

  bool operator==(const Judgement&) const = default;
};

/// The layers, on one instruction set. All give the same numbers.
using Layers = Judgement (*)(const unsigned char* weights, const Inputs& inputs);

Judgement portable_layers(const unsigned char* weights, const Inputs& inputs);

/// Each is defined only in a build for its kind of processor, and needs its instructions.
Judgement avx2_layers(const unsigned char* weights, const Inputs& inputs);
Judgement vnni_layers(const unsigned char* weights, const Inputs& inputs);
Judgement neon_layers(const unsigned char* weights, const Inputs& inputs);

struct Network {
  Layers layers = portable_layers;
  const unsigned char* weights = network_weights;

  /// It has learnt only positions with two safe moves or more, and no win at once.
  [[nodiscard]] Judgement judge(const AnyGeometry& g, const BoardStones& stones) const {
    return layers(weights, inputs_of(g, stones));
  }
};

}  // namespace claimeven::detail::network
