// A strong move without a proof.
#pragma once

#include <array>
#include <cstdint>

#include "claimeven/solver.hpp"

namespace claimeven::detail {

struct Guess {
  /// For each column: the trust that the move has earned, and its mean outcome from -1 to 1.
  std::array<float, Rules::max_columns> trust{};
  std::array<float, Rules::max_columns> outcome{};
  std::uint64_t nodes = 0;
};

/// A best-first search by the PUCT rule, over the outcomes that rate_moves() guesses.
/// It stops at the limits, which include one on nodes. The next two plies do not settle the
/// score.
Guess guess_moves(const Board& board, const Limits& limits);

}  // namespace claimeven::detail
