#include "network.hpp"

#include <algorithm>

namespace claimeven::train {

std::vector<std::int8_t> quantise(Rows rows) {
  const auto is_output = [](int row) {
    return row % model::rows_per_player >= model::first_output_row;
  };
  for (int unit = 0; unit < model::width; ++unit) {
    float largest = 1e-6F;
    for (int row = 0; row < row_count; ++row) {
      if (!is_output(row)) largest = std::max(largest, std::abs(rows[row].at[unit]));
    }
    for (int row = 0; row < row_count; ++row) {
      rows[row].at[unit] *= is_output(row) ? largest : 1 / largest;
    }
  }
  std::vector<std::int8_t> bytes;
  for (int row = 0; row < row_count; ++row) {
    const float scale =
        is_output(row) ? model::output_unit / model::weight_limit : model::weight_limit;
    for (const float value : rows[row].at) {
      bytes.push_back(
          static_cast<std::int8_t>(std::clamp(std::lround(value * scale), -127L, 127L)));
    }
  }
  return bytes;
}

}  // namespace claimeven::train
