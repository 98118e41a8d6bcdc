// Prints what the core says on each family of boards. The single header and the library must agree.

#ifdef SINGLE_HEADER
#include "claimeven.hpp"
#else
#include "claimeven/core.hpp"
#endif

#include <iostream>

namespace {

using namespace claimeven;

void play_and_analyse(Solver& solver, const Rules& rules) {
  std::cout << to_string(rules) << ": ";
  std::vector<Board> game{Board(rules)};
  std::uint64_t nodes = 0;
  while (!game.back().is_over()) {
    const int level = MoveOptions::max_level - game.back().ply() % MoveOptions::max_level;
    const MoveChoice choice =
        choose_move(solver, game.back(), {.level = level, .seed = 1, .limits = {.nodes = 20'000}});
    std::cout << column_name(choice.column, rules);
    nodes += choice.nodes;
    game.push_back(game.back().after(choice.column));
  }
  const BoardAnalysis analysis = solver.analyze(game.at(game.size() - 4));
  std::cout << ' ' << nodes << ' ' << analysis.score << ' ' << to_string(analysis.best_line, rules)
            << '\n';
}

}  // namespace

int main() {
  std::cout << version() << " on " << to_string(Solver().options().instruction_set) << '\n';
  std::cout << "book " << Book::embedded().depth() << ": " << Solver().solve(Position()) << '\n';
  for (const InstructionSet set : {InstructionSet::automatic, InstructionSet::portable}) {
    Solver solver({.threads = 1, .instruction_set = set, .book = {}});
    const SearchResult result = solver.search(Position::from_moves("226744515337"));
    std::cout << "score " << result.score.lower << " in " << result.nodes << " nodes\n";
    for (const Rules& rules : {Rules(), Rules(9, 5), Rules(9, 7), Rules(9, 6, 5)}) {
      play_and_analyse(solver, rules);
    }
  }
}
