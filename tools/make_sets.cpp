// claimeven-sets: seeded sets of benchmark positions, with their scores.

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "programs/position_classes.hpp"
#include "solver/request.hpp"

namespace claimeven::tools {
namespace {

using detail::random_game;
using detail::Style;
using programs::position_classes;
using programs::PositionClass;

/// Whether perfect play ends the game within `plies`. That takes far less work than the score.
bool ends_within(const Position& position, int plies, Solver& solver) {
  const int last_ply = position.ply() + plies;
  if (last_ply >= Standard::cells) return true;
  const SearchOptions options;
  detail::Request request(solver, position, options);
  const detail::Range range = request.driver().range();
  const auto reaches = [&](int target) {
    if (range.decides(target)) return range.lower >= target;
    return request.prover().prove(position, target).value().bound >= target;
  };
  const int slowest_win = detail::win_at(Standard::cells, last_ply - 2 + plies % 2);
  const int slowest_loss = -detail::win_at(Standard::cells, last_ply - 1 - plies % 2);
  return reaches(slowest_win) || !reaches(slowest_loss + 1);
}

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

    if (!ends_within(position, kind.most_left, solver) ||
        ends_within(position, kind.fewest_left - 1, solver))
      continue;
    lines += to_string(moves) + ' ' + std::to_string(solver.solve(position).value()) + '\n';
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
