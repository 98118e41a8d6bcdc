#include "fit.hpp"

#include <algorithm>
#include <cmath>
#include <random>
#include <span>
#include <stdexcept>

#include "example.hpp"
#include "network.hpp"

namespace claimeven::train {
namespace {

constexpr std::size_t batch_size = 8192;

/// The loss is the expected regret of a move drawn by the softmax of the ratings. A little
/// cross-entropy towards the cheap moves keeps the softmax from saturating.
void add_regret_gradient(const Rows& rows, const Example& example, Rows& gradient) {
  const Evaluation evaluation(rows, example);
  std::array<float, Rules::max_columns> chances{};
  std::array<float, Rules::max_columns> wishes{};
  float chance_sum = 0;
  float wish_sum = 0;
  float regret_sum = 0;
  for (int i = 0; i < example.size; ++i) {
    const Example::Move& move = example.moves[i];
    chance_sum += chances[i] = std::exp(evaluation.ratings[i] - evaluation.ratings[evaluation.top]);
    wish_sum += wishes[i] = std::exp(-2 * move.regret) * (move.label > 0 ? 1 : 0.1F);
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
  const auto is_standard = [](const Sample& sample) { return sample.rules == Rules(); };
  if (std::ranges::any_of(samples, is_standard) && !std::ranges::all_of(samples, is_standard)) {
    throw std::runtime_error("7x6 has a model of its own, so its samples do not mix with others");
  }

  const auto add_gradient = options.outcomes ? add_outcome_gradient : add_regret_gradient;
  const auto report = options.outcomes ? report_errors : report_regret;
  Network network(samples[0].rules, static_cast<int>(batches) * options.epochs,
                  options.learning_rate, random);
  for (int epoch = 0; epoch < options.epochs; ++epoch) {
    shuffle(training, random);
    for (std::size_t batch = 0; batch < batches; ++batch) {
      network.learn([&](std::size_t part, Rows& gradient) {
        for (std::size_t i = part; i < batch_size; i += Network::batch_parts) {
          const bool mirrored = (i / Network::batch_parts) % 2 != 0;
          add_gradient(network.rows(), make_example(training[batch * batch_size + i], mirrored),
                       gradient);
        }
      });
    }
    log << "epoch " << epoch + 1 << ": ";
    report(network.rows(), held_out, log);
  }
  std::vector<Example> examples;
  for (const Sample& sample : training.first(batch_size)) {
    examples.push_back(make_example(sample, false));
  }
  return network.quantise(examples);
}

}  // namespace claimeven::train
