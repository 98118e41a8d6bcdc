// claimeven move: a move for each position.

#include <iostream>

#include "commands.hpp"
#include "io/files/input_file.hpp"
#include "io/files/position_reader.hpp"
#include "shared_options.hpp"
#include "terminal.hpp"

namespace claimeven::cli {
namespace {

class MoveCommand final : public SolvingCommand {
 public:
  int run() override {
    file_options_.read = common().read;
    const ReadOptions& read = common().read;
    const InputFile file(file_);
    PositionReader reader(file.buffer(), file_options_, std::cerr);
    Solver solver(common().solver);
    while (const std::optional<Entry> entry = reader.next(/*wait=*/true)) {
      if (cold_) solver.clear();
      try {
        const MoveChoice choice = choose_move(solver, entry->board, opponent_.starting_now());
        print(entry->moves + ' ' + column_name(choice.column, read.rules, read.numbering) +
              (choice.proven ? " proven " : " unproven ") +
              std::to_string(choice.elapsed / std::chrono::microseconds(1)) + '\n');
      } catch (const IllegalMoveError& error) {
        reader.reject(error);
      }
    }
    return reader.bad_lines() == 0 ? 0 : 1;
  }

 private:
  void add_own_options(CLI::App& command) override {
    command.add_option("FILE", file_, "One position a line; the default is standard input");
    add_file_options(command, file_options_);
    opponent_.add_to(command, "Picks among equal moves; the default is 0");
    command.add_flag("--cold", cold_, "Empty the table before each position, untimed");
  }

  std::string file_ = "-";
  FileOptions file_options_;
  OpponentOptions opponent_;
  bool cold_ = false;
};

}  // namespace

std::unique_ptr<Command> move_command() { return std::make_unique<MoveCommand>(); }

}  // namespace claimeven::cli
