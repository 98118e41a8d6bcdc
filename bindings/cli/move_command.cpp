// claimeven move: a move for each position.

#include <iostream>

#include "commands.hpp"
#include "input_file.hpp"
#include "position_reader.hpp"
#include "terminal.hpp"

namespace claimeven::cli {

int run_move(const CommonArguments& common, const MoveArguments& arguments) {
  const InputFile file(arguments.file);
  PositionReader reader(file.buffer(), common.numbering, std::cerr);
  Solver solver(common.solver);
  while (const std::optional<Entry> entry = reader.next(/*wait=*/true)) {
    if (arguments.cold) solver.clear();
    try {
      const MoveChoice choice =
          choose_move(solver, entry->position, arguments.opponent.starting_now());
      print(entry->moves + ' ' + to_string(MoveList{choice.column}, common.numbering) +
            (choice.proven ? " proven " : " unproven ") +
            std::to_string(choice.elapsed / std::chrono::microseconds(1)) + '\n');
    } catch (const IllegalMoveError& error) {
      reader.reject(error.what());
    }
  }
  return reader.bad_lines() == 0 ? 0 : 1;
}

}  // namespace claimeven::cli
