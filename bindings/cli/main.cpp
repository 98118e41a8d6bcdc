#include <array>
#include <iostream>

#include "commands.hpp"

int main(int argc, char** argv) {
  using namespace claimeven::cli;

  // Gives std::cin a buffer of its own, which can tell whether input is waiting.
  std::ios::sync_with_stdio(false);
  try {
    const auto commands = std::to_array<NamedCommand>({
        {"analyze", "Show each move's result in one position", analyze_command()},
        {"solve", "Print MOVES SCORE for each line of a file", solve_command()},
        {"move", "Print MOVES COLUMN proven|unproven MICROSECONDS for each line of a file",
         move_command()},
        {"play", "Play against the computer or a second person", play_command()},
        {"review", "Grade and explain each move of a game", review_command()},
        {"bench", "Solve a fixed list of positions, and count the nodes", bench_command()},
    });
    return parse_and_run(commands, {argv + 1, argv + argc});
  } catch (const std::exception& error) {
    std::cerr << "claimeven: " << error.what() << '\n';
    return 1;
  }
}
