#include "commands.hpp"

namespace claimeven::cli {

std::vector<NamedCommand> all_commands() {
  std::vector<NamedCommand> commands;
  const auto add = [&](const char* name, const char* summary, std::unique_ptr<Command> command) {
    commands.push_back({name, summary, std::move(command)});
  };
  add("analyze", "Show each move's result in one position", analyze_command());
  add("solve", "Print MOVES SCORE for each line of a file", solve_command());
  add("move", "Print MOVES COLUMN proven|unproven MICROSECONDS for each line of a file",
      move_command());
  add("play", "Play against the computer or a second person", play_command());
  add("review", "Grade and explain each move of a game", review_command());
  add("puzzles", "Print MOVES COLUMN SCORE for positions with one right move", puzzles_command());
  add("verify", "Check the proof in the checkpoint of a solve", verify_command());
  add("bench", "Solve a fixed list of positions, and count the nodes", bench_command());
  add("completion", "Print the script by which a shell completes this command",
      completion_command());
  add("manual", "Print the man page", manual_command());
  return commands;
}

}  // namespace claimeven::cli
