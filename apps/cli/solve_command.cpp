// claimeven solve: a line of text for each position.

#include <iostream>

#include "checkpoints.hpp"
#include "commands.hpp"
#include "io/files/input_file.hpp"
#include "io/files/position_reader.hpp"
#include "line_printer.hpp"
#include "shared_options.hpp"
#include "solve_lines.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class SolveCommand final : public SolvingCommand {
 public:
  int run() override {
    file_options_.read = common().read;
    if (checkpoint_.path) return run_with_checkpoint();
    if (checkpoint_.job_nodes) throw UsageError("--job-nodes needs --checkpoint");
    const InputFile file(file_);
    PositionReader reader(file.buffer(), file_options_, std::cerr);
    Solver solver(common().solver);
    solve_lines(reader, solver, options_);
    return reader.bad_lines() == 0 ? 0 : 1;
  }

 private:
  int run_with_checkpoint() {
    const InputFile file(file_);
    PositionReader reader(file.buffer(), file_options_, std::cerr);
    const std::optional<Entry> entry = read_only_position(reader);
    if (!entry) return 1;
    Solver solver(common().solver);
    const auto result = solve_with_checkpoint(solver, entry->board, options_.weak, checkpoint_);
    print(ScoreFormatter(options_).line(entry->moves, result));
    return 0;
  }

  void add_own_options(CLI::App& command) override {
    command.add_option("FILE", file_,
                       "One position a line, diagrams, or a table; the default is standard input");
    add_file_options(command, file_options_);
    command.add_flag("-w,--weak", options_.weak, "Only the outcome: 1, 0 or -1");
    command.add_flag("-a,--all", options_.all, "Each column's score; -1000 for a full column");
    command.add_flag("--stats", options_.stats, "Append nodes and microseconds");
    command.add_flag("--cold", options_.cold, "Empty the table before each position, untimed");
    // Given the variable itself, CLI11 would take an empty path for none, and keep nothing.
    command
        .add_option_function<std::string>(
            "--checkpoint", [this](const std::string& path) { checkpoint_.path = path; },
            "Keep what is proven of one position in this file, and resume from it")
        ->type_name("FILE")
        ->excludes("--all");
    command
        .add_option("--job-nodes", checkpoint_.job_nodes,
                    "With --checkpoint, a job's nodes for each thread; the default is " +
                        std::to_string(detail::LongSolveOptions::default_job_nodes))
        ->type_name("N")
        ->transform(whole_number(1, detail::LongSolveOptions::most_job_nodes));
  }

  std::string file_ = "-";
  FileOptions file_options_;
  SolveOptions options_;
  CheckpointOptions checkpoint_;
};

}  // namespace

std::unique_ptr<Command> solve_command() { return std::make_unique<SolveCommand>(); }

}  // namespace claimeven::cli
