#include "fit.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <random>
#include <span>
#include <stdexcept>

#include "example.hpp"
#include "threads.hpp"

namespace claimeven::train {
namespace {

namespace model = detail::model;

constexpr int row_count = 2 * model::rows_per_player;
constexpr std::size_t batch_size = 8192;

/// A batch is always cut into this many parts, so the sums do not depend on the number of cores.
constexpr std::size_t batch_parts = 2;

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

/// The model in floating point. A column pattern's row is its own weights plus those of each cell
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

struct Evaluation {
  std::array<Row, Standard::columns> hidden;
  std::array<float, Standard::columns> ratings{};
  int top = 0;

  Evaluation(const Rows& rows, const Example& example) {
    for (int move = 0; move < example.size; ++move) {
      Row sum;
      for (const std::uint16_t row : example.moves[move].rows) sum.add(rows[row]);
      for (float& unit : sum.at) unit = std::max(unit, 0.0F);
      hidden[move] = sum;
      ratings[move] = sum.dot(rows[example.output_row]);
      if (ratings[move] > ratings[top]) top = move;
    }
  }
};

/// The loss is the expected regret of a move drawn by the softmax of the ratings. A little
/// cross-entropy towards the cheap moves keeps the softmax from saturating.
void add_gradient(const Rows& rows, const Example& example, Rows& gradient) {
  const Evaluation evaluation(rows, example);
  std::array<float, Standard::columns> chances{};
  std::array<float, Standard::columns> wishes{};
  float chance_sum = 0;
  float wish_sum = 0;
  float regret_sum = 0;
  for (int i = 0; i < example.size; ++i) {
    const Example::Move& move = example.moves[i];
    chance_sum += chances[i] = std::exp(evaluation.ratings[i] - evaluation.ratings[evaluation.top]);
    wish_sum += wishes[i] = std::exp(-2 * move.regret) * (move.reaches_target ? 1 : 0.1F);
    regret_sum += chances[i] * move.regret;
  }

  // Large subtrees are rare among the samples, and matter as much as small ones.
  const float weight = std::pow(example.fewest_nodes, 0.15F);
  for (int i = 0; i < example.size; ++i) {
    const float chance = chances[i] / chance_sum;
    const float slope = weight * (2 * chance * (example.moves[i].regret - regret_sum / chance_sum) +
                                  0.1F * (chance - wishes[i] / wish_sum));
    if (std::abs(slope) < 0.002F) continue;
    gradient[example.output_row].add(evaluation.hidden[i], slope);
    Row back;
    for (int unit = 0; unit < model::width; ++unit) {
      const float passed = slope * rows[example.output_row].at[unit];
      back.at[unit] = evaluation.hidden[i].at[unit] > 0 ? passed : 0;
    }
    for (const std::uint16_t row : example.moves[i].rows) gradient[row].add(back);
  }
}

void report_regret(const Rows& rows, std::span<const Sample> samples, std::ostream& log) {
  std::array<double, 4> sums{};
  std::array<double, 4> counts{};
  for (const Sample& sample : samples) {
    const Example example = make_example(sample, false);
    const auto size = std::min<std::size_t>(3, std::ilogb(example.fewest_nodes) / 3);
    sums[size] += example.moves[Evaluation(rows, example).top].regret;
    ++counts[size];
  }
  log << "held-out regret, for subtrees from 1, 8, 64 and 512 nodes:";
  for (std::size_t size = 0; size < sums.size(); ++size) {
    log << ' ' << sums[size] / std::max(1.0, counts[size]);
  }
  log << '\n';
}

/// Scales each hidden unit to the limit of its weights, and its output weights the other way.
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

void shuffle(std::span<Sample> samples, std::mt19937_64& random) {
  // std::shuffle differs between standard libraries.
  for (std::size_t size = samples.size(); size > 1; --size) {
    std::swap(samples[size - 1], samples[random() % size]);
  }
}

}  // namespace

std::vector<std::int8_t> fit(std::vector<Sample> samples, const FitOptions& options,
                             std::ostream& log) {
  std::mt19937_64 random(options.seed);
  shuffle(samples, random);
  const std::span<Sample> held_out = std::span(samples).first(samples.size() / 50);
  const std::span<Sample> training = std::span(samples).subspan(held_out.size());
  const std::size_t batches = training.size() / batch_size;
  if (batches == 0) throw std::runtime_error("too few samples to fill one batch");

  Network network(random);
  std::array<Rows, batch_parts> gradients;
  const auto steps = static_cast<float>(batches) * static_cast<float>(options.epochs);
  int step = 0;
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    shuffle(training, random);
    for (std::size_t batch = 0; batch < batches; ++batch) {
      detail::parallel_for(batch_parts, detail::available_cores(), [&](std::size_t part) {
        gradients[part].assign(row_count, {});
        for (std::size_t i = part; i < batch_size; i += batch_parts) {
          const bool mirrored = (i / batch_parts) % 2 != 0;
          add_gradient(network.rows(), make_example(training[batch * batch_size + i], mirrored),
                       gradients[part]);
        }
      });
      for (std::size_t part = 1; part < batch_parts; ++part) {
        for (int row = 0; row < row_count; ++row) gradients[0][row].add(gradients[part][row]);
      }
      const auto done = static_cast<float>(++step);
      const float rate = options.learning_rate * std::min(1.0F, done / 30) * (1 - done / steps);
      network.update(gradients[0], rate, step);
    }
    log << "epoch " << epoch + 1 << ": ";
    report_regret(network.rows(), held_out, log);
  }
  return quantise(network.rows());
}

}  // namespace claimeven::train
