// claimeven review: a game, move by move.

#include "commands.hpp"
#include "input_file.hpp"
#include "reports.hpp"
#include "terminal.hpp"

namespace claimeven::cli {

int run_review(const CommonArguments& common, const AnalyzeArguments& arguments) {
  Solver solver(common.solver);
  const Review game = review(solver, parse_game(position_text(arguments.words), common.numbering));
  print(arguments.json ? json_report(game) : text_report(game, wants_colour(stdout)));
  return 0;
}

}  // namespace claimeven::cli
