// claimeven puzzles: positions with exactly one right move.

#include <array>
#include <iostream>

#include "commands.hpp"
#include "interrupt.hpp"
#include "io/reports/json.hpp"
#include "io/terminal/progress.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class PuzzlesCommand final : public SolvingCommand {
 public:
  int run() override {
    const std::vector<Puzzle> puzzles = make();
    for (const Puzzle& puzzle : puzzles) print(line_of(puzzle));
    const bool too_few = std::ssize(puzzles) < options_.count;
    if (too_few) {
      std::cerr << "claimeven: found only " << puzzles.size() << " of " << options_.count
                << " puzzles before a limit was met, or new games brought no more\n";
    }
    end_if_interrupted();
    return too_few ? 1 : 0;
  }

 private:
  [[nodiscard]] std::vector<Puzzle> make() const {
    Solver solver(common().solver);
    io::ProgressBar progress(ctrl_c_hint);
    PuzzleOptions options = options_;
    options.rules = common().read.rules;
    options.limits = stopping_at_ctrl_c(limits_.starting_now());
    options.limits.on_progress = [&](const SearchResult& now) {
      progress.update("puzzles", now.nodes);
    };
    try {
      std::vector<Puzzle> puzzles = make_puzzles(solver, options);
      progress.erase();
      return puzzles;
    } catch (const Error& error) {
      if (error.code() == ErrorCode::bad_option) throw UsageError(error.cause());
      throw;
    }
  }

  [[nodiscard]] std::string line_of(const Puzzle& puzzle) const {
    const ReadOptions& read = common().read;
    const std::string moves =
        puzzle.moves.empty() ? "start" : to_string(puzzle.moves, read.rules, read.numbering);
    if (json_) return reports::to_json(puzzle, moves, Numbering::one_based) + '\n';
    return moves + ' ' + column_name(puzzle.column, read.rules, read.numbering) + ' ' +
           std::to_string(puzzle.score.value()) + '\n';
  }

  void add_own_options(CLI::App& command) override {
    command
        .add_option("--count", options_.count,
                    "How many; the default is " + std::to_string(options_.count))
        ->type_name("N")
        ->transform(whole_number(0, PuzzleOptions::max_count));
    add_choice(command, "--kind", std::array{PuzzleKind::win, PuzzleKind::save}, options_.kind,
               "One move wins, or one draws and the rest lose; the default is win");
    command
        .add_option("--wins-in", options_.wins_in,
                    "The moves that the win takes; with --kind save, the opponent's after the most "
                    "stubborn wrong move")
        ->type_name("N")
        ->transform(whole_number(1, std::numeric_limits<int>::max()));
    command.add_option("--seed", options_.seed, "Picks the puzzles; the default is 0")
        ->type_name("N")
        ->transform(whole_number(0, any_number));
    command.add_flag("--json", json_,
                     "Print an object a line, with the line, theme and difficulty");
    limits_.add_to(command, "for the whole list");
    command.footer("At a limit or at Ctrl-C, it prints the puzzles that it has.");
  }

  [[nodiscard]] bool reads_boards() const override { return false; }

  PuzzleOptions options_{.count = 10};
  bool json_ = false;
  LimitOptions limits_;
};

}  // namespace

std::unique_ptr<Command> puzzles_command() { return std::make_unique<PuzzlesCommand>(); }

}  // namespace claimeven::cli
