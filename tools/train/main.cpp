// claimeven-train: makes the weights in data/. scripts/train-* have the recipes.

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>

#include "fit.hpp"
#include "outcomes.hpp"
#include "sample.hpp"

namespace claimeven::train {
namespace {

void run_fit(const std::vector<std::string>& inputs, const FitOptions& options,
             const std::string& out) {
  std::vector<Sample> samples;
  for (const std::string& input : inputs) {
    const std::vector<Sample> more = load_samples(input);
    samples.insert(samples.end(), more.begin(), more.end());
  }
  const std::vector<std::int8_t> weights = fit(std::move(samples), options, std::cerr);
  std::ofstream file(out, std::ios::binary);
  file.write(reinterpret_cast<const char*>(weights.data()), std::ssize(weights));
  if (!file.flush()) throw std::runtime_error("cannot write " + out);
}

int run(int argc, char** argv) {
  CLI::App app{"Trains the move order and the judge."};
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  std::string out;
  const auto save = [&](const std::vector<Sample>& samples) {
    save_samples(out, samples);
    std::cerr << samples.size() << " samples\n";
  };

  SamplingOptions sampling;
  CLI::App* sample = app.add_subcommand("sample", "Label nodes from searches of random positions");
  const CLI::Range ply(0, Standard::cells - 6);
  sample->add_option("--seed", sampling.seed);
  sample->add_option("--roots", sampling.roots, "Positions to search")->check(CLI::PositiveNumber);
  sample->add_option("--first-ply", sampling.first_ply)->check(ply);
  sample->add_option("--last-ply", sampling.last_ply)->check(ply);
  sample->add_option("--rate", sampling.rate, "The chance that a small node is sampled");
  sample->add_option("--slope", sampling.slope, "The power of a node's size in that chance");
  sample->add_option("--out", out)->required();
  sample->callback([&] {
    if (sampling.last_ply < sampling.first_ply) {
      throw CLI::ValidationError("--last-ply is less than --first-ply");
    }
    save(draw_samples(sampling));
  });

  OutcomeOptions judging;
  CLI::App* outcomes =
      app.add_subcommand("outcomes", "Label the moves of random games, for the judge");
  outcomes->add_option("--seed", judging.seed);
  outcomes->add_option("--games", judging.games)->check(CLI::PositiveNumber);
  outcomes->add_option("--last-ply", judging.last_ply)->check(ply);
  outcomes
      ->add_option_function<std::string>(
          "--book", [&](const std::string& path) { judging.book = Book::from_file(path); })
      ->required();
  outcomes->add_option("--out", out)->required();
  outcomes->callback([&] { save(draw_outcomes(judging)); });

  FitOptions fitting;
  std::vector<std::string> inputs;
  CLI::App* fit = app.add_subcommand("fit", "Fit new weights to samples");
  fit->add_option("samples", inputs)->required()->check(CLI::ExistingFile);
  fit->add_option("--seed", fitting.seed);
  fit->add_option("--epochs", fitting.epochs)->check(CLI::PositiveNumber);
  fit->add_option("--learning-rate", fitting.learning_rate)->check(CLI::PositiveNumber);
  fit->add_flag("--outcomes", fitting.outcomes, "Fit the judge, to samples from `outcomes`");
  fit->add_option("--out", out)->required();
  fit->callback([&] { run_fit(inputs, fitting, out); });

  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace claimeven::train

int main(int argc, char** argv) {
  try {
    return claimeven::train::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "claimeven-train: " << error.what() << '\n';
    return 1;
  }
}
