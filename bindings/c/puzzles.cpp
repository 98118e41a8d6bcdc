#include "claimeven/puzzles.hpp"

#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

struct claimeven_puzzles {
  std::vector<Puzzle> list;
};

claimeven_status claimeven_puzzles_make(claimeven_solver* solver, const claimeven_rules* rules,
                                        const claimeven_puzzle_options* options,
                                        const claimeven_limits* limits, claimeven_puzzles** puzzles,
                                        claimeven_error* error) {
  return create(puzzles, error, [&] {
    const claimeven_puzzle_options given = read_options(options, "options");
    PuzzleOptions chosen{.kind = static_cast<PuzzleKind>(given.kind),
                         .seed = given.seed,
                         .rules = read_rules(rules),
                         .limits = read_limits(limits)};
    if (given.count != 0) chosen.count = given.count;
    if (given.wins_in != 0) chosen.wins_in = given.wins_in;
    return claimeven_puzzles{make_puzzles(need(solver, "solver").solver, chosen)};
  });
}

claimeven_status claimeven_puzzles_get(const claimeven_puzzles* puzzles, int32_t index,
                                       claimeven_puzzle* puzzle, claimeven_error* error) {
  return fill(puzzle, "puzzle", error, [&] {
    const Puzzle& found = element(need(puzzles, "puzzles").list, index);
    claimeven_puzzle made{};
    made.kind = static_cast<int32_t>(found.kind);
    made.column = found.column;
    made.score = found.score.value();
    made.wins_in = found.wins_in;
    made.difficulty = found.difficulty;
    made.moves = to_line<claimeven_board_line>(found.moves);
    made.line = to_line<claimeven_board_line>(found.line);
    copy_text(made.theme, to_string(found.theme));
    return made;
  });
}

claimeven_status claimeven_puzzles_get_reason(const claimeven_puzzles* puzzles, int32_t puzzle,
                                              int32_t index, claimeven_board_reason* reason,
                                              claimeven_error* error) {
  return fill(reason, "reason", error, [&] {
    return to_reason(element(element(need(puzzles, "puzzles").list, puzzle).reasons, index));
  });
}

void claimeven_puzzles_free(claimeven_puzzles* puzzles) { delete puzzles; }
