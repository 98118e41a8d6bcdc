// The model in floating point, as it is trained.
#pragma once

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

#include "claimeven/detail/search/model.hpp"

namespace claimeven::train {

namespace model = detail::model;

inline constexpr int row_count = 2 * model::rows_per_player;

struct alignas(64) Row {
  std::array<float, model::width> at{};

  void add(const Row& other, float factor = 1) {
    for (int i = 0; i < model::width; ++i) at[i] += factor * other.at[i];
  }
  [[nodiscard]] float dot(const Row& other) const {
    float sum = 0;
    for (int i = 0; i < model::width; ++i) sum += at[i] * other.at[i];
    return sum;
  }
};
using Rows = std::vector<Row>;

/// Weights that are trained by AdamW.
class Parameters {
 public:
  explicit Parameters(std::size_t size) : values(size), mean_(size), square_(size) {}

  void update(const Rows& gradient, float rate, float decay, int step) {
    const float unbias = 1 / (1 - std::pow(0.99F, static_cast<float>(step)));
    for (std::size_t row = 0; row < values.size(); ++row) {
      for (int i = 0; i < model::width; ++i) {
        const float slope = gradient[row].at[i];
        const float mean = mean_[row].at[i] = 0.9F * mean_[row].at[i] + 0.1F * slope;
        const float square = square_[row].at[i] =
            0.99F * square_[row].at[i] + 0.01F * slope * slope;
        float& value = values[row].at[i];
        value -= rate * (mean / (std::sqrt(square * unbias) + 0.02F) + decay * value);
      }
    }
  }

  Rows values;

 private:
  Rows mean_;
  Rows square_;
};

/// A column pattern's row is its own weights plus those of each cell
/// in the pattern, so a rare pattern starts from what its cells have learnt elsewhere.
class Network {
 public:
  explicit Network(std::mt19937_64& random) {
    for (int player = 0; player < 2; ++player) {
      const int offset = player * model::rows_per_player;
      for (int plane = 0; plane < model::planes; ++plane) {
        const int bits = model::plane_bits(plane);
        for (int column = 0; column < Standard::columns; ++column) {
          tables_.push_back({offset + model::first_row_of_plane(plane) + (column << bits), bits});
        }
      }
      for (int goal = 0; goal < model::goals; ++goal) {
        randomise(own_.values[offset + model::first_output_row + goal], 0.35F, random);
      }
    }
    for (Row& row : cells_.values) randomise(row, 0.17F, random);
    compose();
  }

  [[nodiscard]] const Rows& rows() const { return rows_; }

  /// Takes the gradient with respect to rows(), and uses it up.
  void update(Rows& gradient, float rate, int step) {
    own_.update(gradient, rate / 2, 0.1F, step);
    Rows by_cell(cells_.values.size());
    for (std::size_t table = 0; table < tables_.size(); ++table) {
      Row* const patterns = &gradient[tables_[table].first_row];
      for (unsigned pattern = (1U << tables_[table].bits) - 1; pattern > 0; --pattern) {
        by_cell[8 * table + std::countr_zero(pattern)].add(patterns[pattern]);
        patterns[pattern & (pattern - 1)].add(patterns[pattern]);
      }
    }
    cells_.update(by_cell, rate, 0.01F, step);
    compose();
  }

 private:
  struct PatternTable {
    int first_row;
    int bits;
  };

  static void randomise(Row& row, float reach, std::mt19937_64& random) {
    for (float& value : row.at) value = reach * (static_cast<float>(random() % 2001) / 1000 - 1);
  }

  void compose() {
    rows_.assign(row_count, {});
    for (std::size_t table = 0; table < tables_.size(); ++table) {
      Row* const patterns = &rows_[tables_[table].first_row];
      for (unsigned pattern = 1; pattern < 1U << tables_[table].bits; ++pattern) {
        patterns[pattern] = patterns[pattern & (pattern - 1)];
        patterns[pattern].add(cells_.values[8 * table + std::countr_zero(pattern)]);
      }
    }
    for (int row = 0; row < row_count; ++row) rows_[row].add(own_.values[row]);
  }

  std::vector<PatternTable> tables_;
  Parameters own_{row_count};
  Parameters cells_{std::size_t{2} * model::planes * Standard::columns * 8};
  Rows rows_;
};

/// Scales each hidden unit to the limit of its weights, and its output weights the other way.
std::vector<std::int8_t> quantise(Rows rows);

}  // namespace claimeven::train
