#include "fit.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <stdexcept>

#include "example.hpp"
#include "network.hpp"
#include "system/threads.hpp"

namespace claimeven::train {
namespace {

constexpr std::size_t batch_size = 8192;

/// A batch is always cut into this many parts, so the sums do not depend on the number of cores.
constexpr std::size_t batch_parts = 2;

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

  /// Adds the gradient of a loss that has this slope in the rating of move `i`.
  void pass_back(const Rows& rows, const Example& example, int i, float slope,
                 Rows& gradient) const {
    if (std::abs(slope) < 0.002F) return;
    gradient[example.output_row].add(hidden[i], slope);
    Row back;
    for (int unit = 0; unit < model::width; ++unit) {
      const float passed = slope * rows[example.output_row].at[unit];
      back.at[unit] = hidden[i].at[unit] > 0 ? passed : 0;
    }
    for (const std::uint16_t row : example.moves[i].rows) gradient[row].add(back);
  }
};

/// The loss is the expected regret of a move drawn by the softmax of the ratings. A little
/// cross-entropy towards the cheap moves keeps the softmax from saturating.
void add_regret_gradient(const Rows& rows, const Example& example, Rows& gradient) {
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
    evaluation.pass_back(rows, example, i, slope, gradient);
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

/// The loss is the cross-entropy of each move's rating as the odds of a win, with a draw as half.
void add_outcome_gradient(const Rows& rows, const Example& example, Rows& gradient) {
  const Evaluation evaluation(rows, example);
  for (int i = 0; i < example.size; ++i) {
    const float chance = 1 / (1 + std::exp(-evaluation.ratings[i]));
    const float truth = (example.moves[i].label - 1) / 2;
    evaluation.pass_back(rows, example, i, chance - truth, gradient);
  }
}

void report_errors(const Rows& rows, std::span<const Sample> samples, std::ostream& log) {
  double errors = 0;
  for (const Sample& sample : samples) {
    const Example example = make_example(sample, false);
    errors += example.moves[Evaluation(rows, example).top].label < std::ranges::max(sample.labels)
                  ? 1
                  : 0;
  }
  log << "held-out share of top moves that give the result away: " << errors / samples.size()
      << '\n';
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

  const auto add_gradient = options.outcomes ? add_outcome_gradient : add_regret_gradient;
  const auto report = options.outcomes ? report_errors : report_regret;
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
    report(network.rows(), held_out, log);
  }
  return quantise(network.rows());
}

}  // namespace claimeven::train
