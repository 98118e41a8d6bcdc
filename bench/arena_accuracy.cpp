// Moves and estimates under a limit, against exact outcomes.

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <fstream>
#include <iterator>
#include <numeric>
#include <sstream>

#include "arena.hpp"
#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"

namespace claimeven::arena {
namespace {

struct AccuracyOptions {
  std::string file;
  int plies = 14;
  std::uint64_t nodes = 250'000;
};

/// A position with the outcomes of its moves: from a file, or else solved when they are asked for.
struct Solved {
  Board board{Rules()};
  std::vector<int> scores{};

  /// From 0 for a loss to 1 for a win.
  [[nodiscard]] double result_of(int column, Solver& judge) const {
    const Outcome outcome =
        scores.empty() ? (-judge.search(board.after(column), {.weak = true}).score.lower).outcome()
                       : Score(scores.at(column)).outcome();
    return (1 + static_cast<int>(outcome)) / 2.0;
  }
};

/// Each line has the moves, and then the score of each column.
std::vector<Solved> read_solved(const std::string& path, const Rules& rules) {
  std::vector<Solved> positions;
  std::ifstream file(path);
  for (std::string line; std::getline(file, line);) {
    std::istringstream fields(line);
    std::string moves;
    if (!(fields >> moves)) continue;
    positions.push_back(
        {Board::from_moves(moves, rules), {std::istream_iterator<int>(fields), {}}});
    if (std::ssize(positions.back().scores) != rules.columns()) {
      throw std::runtime_error(moves + " lacks a score for each column");
    }
  }
  if (positions.empty()) throw std::runtime_error(path + " has no position");
  return positions;
}

std::vector<Solved> positions_for(const Series& series, const Rules& rules,
                                  const AccuracyOptions& options) {
  if (!options.file.empty()) return read_solved(options.file, rules);
  return series.each_game([&](std::size_t game) {
    std::mt19937_64 random = series.random_for(game);
    return Solved{Board::from_columns(detail::random_game(random, options.plies, options.plies + 1,
                                                          detail::Style::careful, Board(rules)),
                                      rules)};
  });
}

Solver cold_solver() { return Solver({.threads = 1, .book = {}}); }

bool keeps_results(const Series& series, const Rules& rules, const AccuracyOptions& options) {
  const std::vector<Solved> positions = positions_for(series, rules, options);
  Solver judge({.memory_mib = 2048, .threads = 1});
  struct Tried {
    double result;
    double best;
    bool proven;
  };
  const auto tried = Series{positions.size()}.each_game([&](std::size_t index) {
    const Solved& solved = positions[index];
    Solver solver = cold_solver();
    const MoveChoice choice =
        choose_move(solver, solved.board, {.limits = {.nodes = options.nodes}});
    const double result = solved.result_of(choice.column, judge);
    double best = result;
    for (const int column : solved.board.legal_moves()) {
      if (best < 1) best = std::max(best, solved.result_of(column, judge));
    }
    return Tried{result, best, choice.proven};
  });
  const auto report = [&](const char* which, const auto& counts) {
    const auto all = std::ranges::count_if(tried, counts);
    const auto kept = std::ranges::count_if(
        tried, [&](Tried one) { return counts(one) && one.result == one.best; });
    const double share = static_cast<double>(kept) / static_cast<double>(all);
    std::printf("%s: %td of %td keep the result, %.1f%%\n", which, kept, all, 100 * share);
    return share;
  };
  const double share = report("all", [](Tried /*one*/) { return true; });
  report("not lost", [](Tried one) { return one.best > 0; });
  report("not lost, and unproven", [](Tried one) { return one.best > 0 && !one.proven; });
  return share >= 0.95;
}

/// Solving costs most, so a tenth takes only so many moves that no file has scored.
bool calibration(const Series& series, const Rules& rules, const AccuracyOptions& options,
                 std::size_t most) {
  const std::vector<Solved> positions = positions_for(series, rules, options);
  const auto estimates = Series{positions.size()}.each_game([&](std::size_t index) {
    return cold_solver()
        .search(positions[index].board, {.limits = {.nodes = options.nodes}, .estimate = true})
        .estimates;
  });
  std::array<std::vector<std::pair<std::size_t, int>>, 10> tenths;
  for (std::size_t index = 0; index < positions.size(); ++index) {
    for (int column = 0; const std::optional<double>& estimate : estimates[index]) {
      if (estimate) tenths.at(static_cast<std::size_t>(10 * *estimate)).emplace_back(index, column);
      ++column;
    }
  }
  Solver judge({.memory_mib = 2048, .threads = 1});
  std::mt19937_64 random(series.seed);
  std::puts("| moves | mean estimate | true mean |");
  bool calibrated = true;
  for (auto& moves : tenths) {
    std::ranges::shuffle(moves, random);
    if (options.file.empty()) moves.resize(std::min(moves.size(), most));
    const std::vector<double> results = Series{moves.size()}.each_game(
        [&](std::size_t i) { return positions[moves[i].first].result_of(moves[i].second, judge); });
    const auto size = static_cast<double>(moves.size());
    double guessed = 0;
    for (const auto& [index, column] : moves) guessed += estimates[index][column].value() / size;
    const double truth = std::reduce(results.begin(), results.end()) / size;
    std::printf("| %zu | %.1f%% | %.1f%% |\n", moves.size(), 100 * guessed, 100 * truth);
    calibrated = calibrated && std::abs(guessed - truth) <= 0.05;
  }
  return calibrated;
}

}  // namespace

void add_accuracy(CLI::App& app, const Series& series, bool& good) {
  static AccuracyOptions options;
  static std::size_t most = 400;
  CLI::App& keeping =
      add_board_command(app, "keep", "95% of level 10's moves keep the result", good,
                        [&](const Rules& rules) { return keeps_results(series, rules, options); });
  CLI::App& estimating = add_board_command(
      app, "estimates", "Each tenth of estimates is within 5 points", good,
      [&](const Rules& rules) { return calibration(series, rules, options, most); });
  estimating.add_option("--most", most, "The moves to solve in each tenth");
  for (CLI::App* command : {&keeping, &estimating}) {
    command->add_option("--file", options.file, "Lines of moves, each with every column's score");
    command
        ->add_option("--plies", options.plies,
                     "Or random positions of so many stones, and one more")
        ->check(CLI::Range(0, 30));
    command->add_option("--nodes", options.nodes, "For each position");
  }
}

}  // namespace claimeven::arena
