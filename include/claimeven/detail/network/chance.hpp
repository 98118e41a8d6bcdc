// Chances as whole numbers, so that every machine picks the same move.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

#include "claimeven/detail/network/network.hpp"

namespace claimeven::detail {

/// A chance, or an expected result with a draw as half, is a share of this.
inline constexpr int certain = 1 << 16;

/// e^-x as a share of `certain`, to a part in 10,000. `x` is in network::output_one, and from 0.
constexpr int decayed(int x) {
  const std::int64_t halvings = std::int64_t{x} * 94'548 / network::output_one;  // In 2^-16.
  const std::int64_t part = halvings % certain;
  const std::int64_t rest =
      certain - part * (45'324 - part * (15'146 - part * 2'590 / certain) / certain) / certain;
  return static_cast<int>(rest >> std::min<std::int64_t>(halvings / certain, 20));
}

/// From an output of the network.
constexpr int chance_of(int log_odds) {
  const int against = decayed(log_odds < 0 ? -log_odds : log_odds);
  const auto lesser = static_cast<int>(std::int64_t{against} * certain / (certain + against));
  return log_odds < 0 ? lesser : certain - lesser;
}

/// The inverse, from -8 to 8 in network::output_one.
constexpr int log_odds_of(int chance) {
  const int greater = std::max(chance, certain - chance);
  int log_odds = 0;
  for (int step = 4 * network::output_one; step > 0; step /= 2) {
    if (chance_of(log_odds + step) <= greater) log_odds += step;
  }
  return chance == greater ? log_odds : -log_odds;
}

/// The outcome of a score, as an expected result.
constexpr int result_of(int score) { return certain / 2 * (1 + std::clamp(score, -1, 1)); }

}  // namespace claimeven::detail
