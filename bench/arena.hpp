// What the parts of claimeven-arena share. Each measure gives whether it has met its aim.
#pragma once

#include <CLI/CLI.hpp>
#include <cstddef>
#include <cstdint>
#include <ctime>
#include <random>
#include <vector>

#include "claimeven/rules.hpp"
#include "jobs/parallel_loop.hpp"

namespace claimeven::arena {

struct Series {
  std::size_t games = 400;
  std::uint64_t seed = 1;

  [[nodiscard]] std::mt19937_64 random_for(std::size_t game) const {
    return std::mt19937_64((seed << 32) + game);
  }

  /// What `play(game)` gives for each, on all cores.
  template <class Play>
  [[nodiscard]] auto each_game(const Play& play) const {
    std::vector<decltype(play(games))> records(games);
    detail::parallel_loop_with_bar(games, [&](std::size_t game) { records[game] = play(game); });
    return records;
  }
};

/// Unlike the clock on the wall, it does not depend on what else the machine does.
inline double milliseconds_of_thread() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return 1e3 * static_cast<double>(time.tv_sec) + 1e-6 * static_cast<double>(time.tv_nsec);
}

/// A subcommand that takes a board, and sets `good` to what `measure(rules)` gives.
inline CLI::App& add_board_command(CLI::App& app, const std::string& name, const std::string& aim,
                                   bool& good, const std::function<bool(const Rules&)>& measure) {
  CLI::App& command = *app.add_subcommand(name, aim);
  const CLI::Option* size = command.add_option("size", "Columns by rows")->default_str("9x7");
  const CLI::Option* connect = command.add_option("--connect", "A line's length")->default_str("4");
  command.callback(
      [=, &good] { good = measure(Rules::parse(size->as<std::string>(), connect->as<int>())); });
  return command;
}

/// Games on any board.
void add_matches(CLI::App& app, const Series& series, bool& good);

/// Moves and estimates against exact outcomes.
void add_accuracy(CLI::App& app, const Series& series, bool& good);

}  // namespace claimeven::arena
