// claimeven-sets: seeded sets of benchmark positions, with their scores.

#include <CLI/CLI.hpp>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "io/sets/position_classes.hpp"
#include "io/terminal/program.hpp"
#include "io/terminal/progress.hpp"

namespace claimeven::tools {
namespace {

using detail::random_game;
using detail::Style;
using io::position_classes;
using io::PositionClass;

/// Whether perfect play ends the game within `plies`. That takes far less work than the score.
bool ends_within(const Position& position, int plies, Solver& solver) {
  const int last_ply = position.ply() + plies;
  if (last_ply >= Standard::cells) return true;
  detail::Prover prover = detail::prover_for(solver, {});
  const detail::Range range = detail::Driver(prover, position).range();
  const auto reaches = [&](int target) {
    if (range.decides(target)) return range.lower >= target;
    return prover.prove(position, target).value().bound >= target;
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
  io::ProgressBar progress(0, size);
  for (std::size_t found = 0; found < size;) {
    const MoveList moves = random_game(random, kind.first_ply, kind.last_ply, Style::reckless);
    const Position position = Position::from_columns(moves);
    if (!position.winning_moves().empty() || !seen.insert(position).second) continue;

    if (!ends_within(position, kind.most_left, solver) ||
        ends_within(position, kind.fewest_left - 1, solver))
      continue;
    lines += to_string(moves) + ' ' + std::to_string(solver.solve(position).value()) + '\n';
    ++found;
    progress.step();
  }
  return lines;
}

/// Positions with a sixth to two fifths of the cells filled, by moves that allow no win at once,
/// that take 30,000 to 2 million nodes from an empty table.
std::string make_hard_set(const Rules& rules, std::uint64_t seed, std::size_t size) {
  std::mt19937_64 random(seed);
  Solver solver({.threads = 1, .book = {}});
  std::string lines;
  io::ProgressBar progress(0, size);
  for (std::size_t found = 0, tries = 0; found < size; ++tries) {
    if (tries > 1000 * (found + 1))
      throw std::runtime_error("this board has too few hard positions");
    const std::vector<int> moves =
        random_game(random, rules.cells() / 6, rules.cells() * 2 / 5, Style::careful, Board(rules));
    solver.clear();
    const BoardSearchResult result =
        solver.search(Board::from_columns(moves, rules), {.limits = {.nodes = 2'000'000}});
    if (!result.complete || result.nodes < 30'000) continue;
    lines += to_string(moves, rules) + ' ' + std::to_string(result.score.lower.value()) + '\n';
    ++found;
    progress.step();
  }
  return lines;
}

void write_set(const std::filesystem::path& folder, std::string_view name,
               const std::string& lines) {
  const std::filesystem::path path = folder / (std::string(name) + ".txt");
  std::ofstream file(path, std::ios::binary);
  if (!(file << lines << std::flush)) throw std::runtime_error("cannot write " + path.string());
  std::cerr << "wrote " << path.string() << '\n';
}

int run(int argc, char** argv) {
  CLI::App app{"Writes a set of each of the six classes. The same seed gives the same files."};
  app.option_defaults()->always_capture_default();
  std::uint64_t seed = 1;
  std::size_t size = 1000;
  std::size_t hard_size = 100;
  std::string folder;
  std::string board;
  app.add_option("--board", board, "Write only hard-SIZE, a set for this board");
  app.add_option("--seed", seed);
  app.add_option("--size", size, "Positions in each set")->check(CLI::Range(0, 100'000));
  app.add_option("--hard-size", hard_size, "Positions in a hard set")
      ->check(CLI::Range(0, 100'000));
  app.add_option("--out", folder, "The folder to write")->required();
  CLI11_PARSE(app, argc, argv);

  std::filesystem::create_directories(folder);
  if (!board.empty()) {
    const Rules rules = Rules::parse(board);
    write_set(folder, "hard-" + to_string(rules), make_hard_set(rules, seed, hard_size));
    return 0;
  }
  Solver solver({.memory_mib = 1024});
  for (const PositionClass& kind : position_classes) {
    write_set(folder, "seeded-" + std::string(kind.name),
              make_set(kind, seed, kind.name == "begin-hard" ? hard_size : size, solver));
  }
  return 0;
}

}  // namespace
}  // namespace claimeven::tools

int main(int argc, char** argv) {
  return claimeven::io::run_program("claimeven-sets", claimeven::tools::run, argc, argv);
}
