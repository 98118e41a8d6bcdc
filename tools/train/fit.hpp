// Fits the weights of the move order or of the judge to samples.
#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "sample.hpp"

namespace claimeven::train {

struct FitOptions {
  std::uint64_t seed = 1;
  int epochs = 4;
  float learning_rate = 0.01F;
  bool outcomes = false;  ///< The samples are from draw_outcomes().
};

/// The bytes of a file of weights. Writes the results on held-out samples to `log`.
std::vector<std::int8_t> fit(std::vector<Sample> samples, const FitOptions& options,
                             std::ostream& log);

}  // namespace claimeven::train
