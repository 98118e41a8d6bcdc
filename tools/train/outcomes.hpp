// Training data for the judge.
#pragma once

#include <cstdint>
#include <vector>

#include "claimeven/book.hpp"
#include "sample.hpp"

namespace claimeven::train {

struct OutcomeOptions {
  std::uint64_t seed = 1;
  int games = 1000;
  int last_ply = 11;  ///< Each game is followed this far.
  Book book;
};

/// Distinct positions of games that start at random, and go on with mostly sound moves. In place of
/// its nodes, each safe move has its outcome: 1 for a loss, 2 for a draw and 3 for a win.
std::vector<Sample> draw_outcomes(const OutcomeOptions& options);

}  // namespace claimeven::train
