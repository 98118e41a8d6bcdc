// claimeven-sets: seeded sets of benchmark positions, with their scores.

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "position_classes.hpp"
#include "random_game.hpp"

namespace claimeven::tools {
namespace {

/// Distinct positions after random moves, in which the side to move cannot win at once.
std::string make_set(const PositionClass& kind, std::uint64_t seed, std::size_t size,
                     Solver& solver) {
  std::seed_seq seeds(kind.name.begin(), kind.name.end());
  std::mt19937_64 random(seeds);
  random.seed(random() ^ seed);
  std::unordered_set<Position> seen;
  std::string lines;
  for (std::size_t found = 0; found < size;) {
    const MoveList moves = random_game(random, kind.first_ply, kind.last_ply, Style::reckless);
    const Position position = Position::from_columns(moves);
    if (!position.winning_moves().empty() || !seen.insert(position).second) continue;

    // A search narrows in from the quickest ends, so a short one can rule out a quick class.
    const auto too_long = [&](Bounds bounds) {
      return std::min(bounds.lower.plies_to_end(position), bounds.upper.plies_to_end(position)) >
             kind.most_left;
    };
    SearchResult result;
    for (std::uint64_t nodes = 4096; !result.complete; nodes *= 4) {
      result = solver.search(position, {.limits = {.nodes = nodes}});
      if (too_long(result.score)) break;
    }
    const int left = result.score.lower.plies_to_end(position);
    if (!result.complete || left < kind.fewest_left || left > kind.most_left) continue;
    lines += to_string(moves) + ' ' + std::to_string(result.score.lower.value()) + '\n';
    ++found;
  }
  return lines;
}

int run(int argc, char** argv) {
  CLI::App app{"Writes the six benchmark sets. The same seed gives the same files."};
  app.option_defaults()->always_capture_default();
  std::uint64_t seed = 1;
  std::size_t size = 1000;
  std::size_t hard_size = 100;
  std::string folder;
  app.add_option("--seed", seed);
  app.add_option("--size", size, "Positions in each set")->check(CLI::Range(0, 100'000));
  app.add_option("--hard-size", hard_size, "Positions in begin-hard")
      ->check(CLI::Range(0, 100'000));
  app.add_option("--out", folder, "The folder to write")->required();
  CLI11_PARSE(app, argc, argv);

  std::filesystem::create_directories(folder);
  Solver solver({.memory_mib = 1024});
  for (const PositionClass& kind : position_classes) {
    const auto path = std::filesystem::path(folder) / (std::string(kind.name) + ".txt");
    const std::string lines =
        make_set(kind, seed, kind.name == "begin-hard" ? hard_size : size, solver);
    std::ofstream file(path, std::ios::binary);
    if (!(file << lines << std::flush)) throw std::runtime_error("cannot write " + path.string());
    std::cerr << "wrote " << path.string() << '\n';
  }
  return 0;
}

}  // namespace
}  // namespace claimeven::tools

int main(int argc, char** argv) {
  try {
    return claimeven::tools::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "claimeven-sets: " << error.what() << '\n';
    return 1;
  }
}
