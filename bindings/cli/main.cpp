// The command line's arguments.

#include <CLI/CLI.hpp>
#include <iostream>
#include <new>

#include "arguments.hpp"
#include "claimeven/version.hpp"
#include "commands.hpp"

namespace claimeven::cli {
namespace {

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

  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? 0 : usage_error;
  }
  try {
    if (analyze) return run_analyze(common, analyzing);
    if (solve) return run_solve(common, solving);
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
