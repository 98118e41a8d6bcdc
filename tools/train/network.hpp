// A model in floating point, as it is trained.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <random>
#include <span>
#include <vector>

#include "example.hpp"

namespace claimeven::train {

namespace model = detail::model;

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

/// What the model makes of an example.
struct Evaluation {
  Evaluation(const Rows& rows, const Example& example);

  /// Adds the gradient of a loss that has this slope in the rating of move `i`.
  void pass_back(const Rows& rows, const Example& example, int i, float slope,
                 Rows& gradient) const;

  std::array<Row, Rules::max_columns> hidden;
  std::array<float, Rules::max_columns> ratings{};
  int top = 0;
};

/// Weights that are trained by AdamW.
class Parameters {
 public:
  explicit Parameters(std::size_t size) : values(size), mean_(size), square_(size) {}

  void update(const Rows& gradient, float rate, float decay, int step);

  Rows values;

 private:
  Rows mean_;
  Rows square_;
};

/// A column pattern's row is its own weights plus those of each cell in the pattern, so a rare
/// pattern starts from what its cells have learnt elsewhere.
class Network {
 public:
  /// A batch is always cut into this many parts, so the sums do not depend on the number of cores.
  static constexpr std::size_t batch_parts = 2;

  /// The model for these rules, which is to learn in `steps` steps.
  Network(const Rules& rules, int steps, float learning_rate, std::mt19937_64& random);

  [[nodiscard]] const Rows& rows() const { return rows_; }

  /// One step. `add_gradient(part, gradient)` gives each part's gradient with respect to rows().
  void learn(const std::function<void(std::size_t, Rows&)>& add_gradient);

  /// The bytes of a file of weights. Each hidden unit is scaled so that its sums in nearly all of
  /// the `examples` fit a byte, and its output weights the other way.
  [[nodiscard]] std::vector<std::int8_t> quantise(std::span<const Example> examples) const;

 private:
  struct PatternTable {
    int first_row;
    int bits;
  };

  static std::vector<PatternTable> pattern_tables(const Rules& rules, int rows_per_parity);
  void compose();

  int rows_per_parity_;
  int steps_;
  int step_ = 0;
  float learning_rate_;
  std::vector<PatternTable> tables_;
  Parameters own_;
  Parameters cells_;
  Rows rows_;
  std::array<Rows, batch_parts> gradients_;
};

}  // namespace claimeven::train
