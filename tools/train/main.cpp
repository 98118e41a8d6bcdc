// claimeven-train: makes what the weights in data/ are fitted to. scripts/train has the recipes.

#include <CLI/CLI.hpp>
#include <fstream>
#include <iostream>

#include "examples.hpp"
#include "held_out.hpp"
#include "io/sets/position_list.hpp"
#include "io/terminal/program.hpp"
#include "outcomes.hpp"
#include "sample.hpp"
#include "self_play.hpp"

namespace claimeven::train {
namespace {

std::vector<unsigned char> load_network(const std::string& path) {
  std::ifstream file(path, std::ios::binary);
  std::vector<unsigned char> weights(std::istreambuf_iterator<char>(file), {});
  if (weights.size() != detail::network::bytes) throw std::runtime_error(path + " is no network");
  return weights;
}

std::vector<Sample> load_all(const std::vector<std::string>& paths) {
  std::vector<Sample> samples;
  for (const std::string& path : paths) {
    const std::vector<Sample> more = load_samples(path);
    samples.insert(samples.end(), more.begin(), more.end());
  }
  return samples;
}

int run(int argc, char** argv) {
  CLI::App app{"Makes training data for the move orders, the judge and the network."};
  app.require_subcommand(1);
  app.option_defaults()->always_capture_default();
  std::string out;
  const auto save = [&](const std::vector<Sample>& samples) {
    save_records(out, samples);
    std::cerr << samples.size() << " samples\n";
  };

  SamplingOptions sampling;
  CLI::App* sample = app.add_subcommand("sample", "Label nodes from searches of random positions");
  const CLI::Range ply(0, Rules::max_cells);
  std::string board = "7x6";
  int connect = 4;
  sample->add_option("--board", board);
  sample->add_option("--connect", connect);
  sample->add_option("--root-nodes", sampling.root_nodes, "The most nodes for each position");
  sample->add_option("--seed", sampling.seed);
  sample->add_option("--roots", sampling.roots, "Positions to search")->check(CLI::PositiveNumber);
  sample->add_option("--first-ply", sampling.first_ply)->check(ply);
  sample->add_option("--last-ply", sampling.last_ply)->check(ply);
  std::string from;
  sample->add_option("--from", from, "A file of positions to search, in place of random ones");
  sample->add_option("--rate", sampling.rate, "The chance that a small node is sampled");
  sample->add_option("--slope", sampling.slope, "The power of a node's size in that chance");
  sample->add_option("--out", out)->required();
  sample->callback([&] {
    if (sampling.last_ply < sampling.first_ply) {
      throw CLI::ValidationError("--last-ply is less than --first-ply");
    }
    sampling.rules = Rules::parse(board, connect);
    if (sampling.last_ply > sampling.rules.cells() - 6) {
      throw CLI::ValidationError("--last-ply leaves fewer than 6 cells empty");
    }
    if (!from.empty()) {
      sampling.given_roots = io::read_positions(from, sampling.rules);
      if (sampling.given_roots.empty()) throw CLI::ValidationError("--from has no position");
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

  std::vector<std::string> inputs;
  int epochs = 4;
  std::uint64_t seed = 1;
  CLI::App* examples = app.add_subcommand("examples", "Send samples to fit_order.py");
  examples->add_option("samples", inputs)->required()->check(CLI::ExistingFile);
  examples->add_option("--seed", seed);
  examples->add_option("--epochs", epochs)->check(CLI::PositiveNumber);
  std::vector<std::string> folders;
  const auto held_out = [&] { return read_held_out({folders.begin(), folders.end()}); };
  examples->callback([&] {
    std::vector<Sample> samples = load_all(inputs);
    const std::size_t loaded = samples.size();
    drop_held_out(samples, held_out());
    if (samples.size() < loaded) std::cerr << loaded - samples.size() << " samples held out\n";
    send_examples(std::move(samples), epochs, seed, std::cout);
  });

  SelfPlayOptions playing;
  std::vector<std::pair<std::string, int>> boards;
  std::string weights;
  CLI::App* self_play = app.add_subcommand("self-play", "Label the network's games against itself");
  self_play->add_option("--board", boards, "A size and a line's length, such as 9x7 4")->required();
  self_play->add_option("--weights", weights)->required();
  self_play->add_option("--seed", playing.seed);
  self_play->add_option("--games", playing.games)->check(CLI::PositiveNumber);
  self_play->add_option("--looks", playing.looks, "For each move")->check(CLI::PositiveNumber);
  self_play->add_option_function<std::string>(
      "--book", [&](const std::string& path) { playing.book = Book::from_file(path); });
  self_play->add_option("--out", out)->required();
  self_play->callback([&] {
    for (const auto& [size, line] : boards) playing.boards.push_back(Rules::parse(size, line));
    playing.weights = load_network(weights);
    playing.held_out = with_successors(held_out());
    save_records(out, play_games(playing));
  });
  for (CLI::App* command : {examples, self_play}) {
    command->add_option("--hold-out", folders, "A folder of the six sets, to learn nothing of")
        ->allow_extra_args(false);
  }

  CLI11_PARSE(app, argc, argv);
  return 0;
}

}  // namespace
}  // namespace claimeven::train

int main(int argc, char** argv) {
  return claimeven::io::run_program("claimeven-train", claimeven::train::run, argc, argv);
}
