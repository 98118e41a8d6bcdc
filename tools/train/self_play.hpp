// Trains the general judge. Other boards have no book to take outcomes from, so it learns from its
// own games, whose ends are solved exactly.
#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "claimeven/rules.hpp"

namespace claimeven::train {

struct SelfPlayOptions {
  std::uint64_t seed = 1;
  std::vector<Rules> boards;  ///< At least one, and not the standard board.
  int games = 100'000;
  float learning_rate = 0.01F;
};

/// The bytes of a file of weights. Writes its progress to `log`.
std::vector<std::int8_t> learn_by_self_play(const SelfPlayOptions& options, std::ostream& log);

}  // namespace claimeven::train
