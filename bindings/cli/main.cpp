// The command line's arguments.

#include <CLI/CLI.hpp>
#include <iostream>
#include <limits>
#include <new>
#include <random>

#include "claimeven/version.hpp"
#include "commands.hpp"
#include "programs/arguments.hpp"

namespace claimeven::cli {
namespace {

using programs::add_resource_options;
using programs::usage_error;
using programs::whole_number;

void add_common_options(CLI::App& command, CommonArguments& common) {
  add_resource_options(command, common.solver);
  CLI::Option* const no_book = command.add_flag_callback(
      "--no-book", [&common] { common.solver.book = {}; }, "Use no opening book");
  command
      .add_option_function<std::string>(
          "--book",
          [&common](const std::string& path) { common.solver.book = Book::from_file(path); },
          "Use this opening book, from claimeven-book")
      ->type_name("FILE")
      ->excludes(no_book);
  command.add_flag_callback(
      "--zero-based", [&common] { common.numbering = Numbering::zero_based; },
      "Positions give columns as 0 to 6");

  std::map<std::string, InstructionSet> sets;
  for (const InstructionSet set : {InstructionSet::automatic, InstructionSet::portable,
                                   InstructionSet::avx2, InstructionSet::avx512}) {
    sets.emplace(to_string(set), set);
  }
  command
      .add_option_function<std::string>(
          "--instruction-set",
          [&common, sets](const std::string& name) {
            common.solver.instruction_set = sets.at(name);
          },
          "The build of the search; the default is the fastest that runs here")
      ->type_name("NAME")
      ->check(CLI::IsMember(sets));
}

void add_opponent_options(CLI::App& command, OpponentArguments& opponent, const char* seed_help) {
  MoveOptions& options = opponent.options;
  command
      .add_option("--level", options.level,
                  "From 1, for a child, to 10, which is perfect; the default is " +
                      std::to_string(options.level))
      ->type_name("N")
      ->transform(whole_number(MoveOptions::min_level, MoveOptions::max_level));
  const auto any_number = whole_number(0, std::numeric_limits<std::uint64_t>::max());
  command.add_option("--seed", options.seed, seed_help)->type_name("N")->transform(any_number);
  command.add_option("--deadline-ms", opponent.deadline_ms, "The most time for a move")
      ->type_name("MS")
      ->transform(whole_number(0, std::numeric_limits<std::uint32_t>::max()));
  command.add_option("--nodes", options.limits.nodes, "The most nodes for a move")
      ->type_name("N")
      ->transform(any_number);
  command
      .add_option_function<std::string>(
          "--resistance",
          [&options](const std::string& name) {
            options.resistance = name == "traps" ? Resistance::traps : Resistance::longest;
          },
          "What level 10 does when it cannot win; the default is traps")
      ->type_name("NAME")
      ->check(CLI::IsMember({"traps", "longest"}));
}

int run(int argc, char** argv) {
  CLI::App app{"A perfect-play Connect Four solver.", "claimeven"};
  app.set_version_flag("--version", "claimeven " + std::string(version()));
  app.require_subcommand(0, 1);
  app.footer("Try: claimeven analyze 4453");
  CommonArguments common;

  AnalyzeArguments analyzing;
  CLI::App& analyze = *app.add_subcommand("analyze", "Show each move's result in one position");
  analyze.add_option("POSITION", analyzing.words,
                     "Moves such as 4453, a link or a diagram; - reads standard input; the default "
                     "is the empty board");
  analyze.add_flag("--json", analyzing.json, "Print JSON");
  add_common_options(analyze, common);

  SolveArguments solving;
  CLI::App& solve = *app.add_subcommand("solve", "Print MOVES SCORE for each line of a file");
  solve.add_option("FILE", solving.file, "One position a line; the default is standard input");
  solve.add_flag("-w,--weak", solving.weak, "Only the outcome: 1, 0 or -1");
  solve.add_flag("-a,--all", solving.all, "The scores of the seven moves; -1000 for a full column");
  solve.add_flag("--stats", solving.stats, "Append nodes and microseconds");
  solve.add_flag("--cold", solving.cold, "Empty the table before each position, untimed");
  add_common_options(solve, common);

  MoveArguments moving;
  CLI::App& move = *app.add_subcommand(
      "move", "Print MOVES COLUMN proven|unproven MICROSECONDS for each line of a file");
  move.add_option("FILE", moving.file, "One position a line; the default is standard input");
  add_opponent_options(move, moving.opponent, "Picks among equal moves; the default is 0");
  move.add_flag("--cold", moving.cold, "Empty the table before each position, untimed");
  add_common_options(move, common);

  PlayArguments playing{.words = {},
                        .opponent = {{.level = 5, .seed = std::random_device()()}, {}}};
  CLI::App& play = *app.add_subcommand("play", "Play against the computer or a second person");
  play.add_option("POSITION", playing.words, "Where to start; the default is the empty board");
  add_opponent_options(play, playing.opponent,
                       "Repeats a game; the default is a new one each time");
  play.add_flag("--second", playing.second, "Play O, and let the computer play X");
  play.add_flag("--two-players", playing.two_players, "Two people, and no computer")
      ->excludes("--second");
  add_common_options(play, common);

  CLI::App& review = *app.add_subcommand("review", "Grade and explain each move of a game");
  review.add_option("MOVES", analyzing.words, "Such as 4453; - reads standard input")->required();
  review.add_flag("--json", analyzing.json, "Print JSON");
  add_common_options(review, common);

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_error;
  }
  try {
    if (analyze) return run_analyze(common, analyzing);
    if (solve) return run_solve(common, solving);
    if (move) return run_move(common, moving);
    if (play) return run_play(common, playing);
    if (review) return run_review(common, analyzing);
  } catch (const std::bad_alloc&) {
    throw std::runtime_error("out of memory with a table of " +
                             std::to_string(common.solver.memory_mib) + " MiB; lower --memory");
  }
  std::cerr << app.help();
  return usage_error;
}

}  // namespace
}  // namespace claimeven::cli

int main(int argc, char** argv) {
  // Gives std::cin a buffer of its own, which can tell whether input is waiting.
  std::ios::sync_with_stdio(false);
  try {
    return claimeven::cli::run(argc, argv);
  } catch (const std::exception& error) {
    std::cerr << "claimeven: " << error.what() << '\n';
    return 1;
  }
}
