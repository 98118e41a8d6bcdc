// Moves, reasons, reviews and puzzles.

#include "claimeven/puzzles.hpp"
#include "module.hpp"

namespace claimeven::python {
namespace {

using namespace py::literals;

py::tuple choose(SharedSolver& shared, const Board& board, int level, std::uint64_t seed,
                 bool traps, bool vary, Seconds seconds, Nodes nodes) {
  const MoveOptions options{level, seed, traps ? Resistance::traps : Resistance::longest,
                            limits_of(seconds, nodes), vary};
  const MoveChoice choice = shared.run([&] { return choose_move(shared.solver, board, options); });
  return py::make_tuple(choice.column, choice.proven, to_pair(choice.score),
                        to_pair(choice.move_score), choice.nodes);
}

py::list describe(const std::vector<Reason>& reasons) {
  py::list list;
  for (const Reason& reason : reasons) {
    list.append(py::make_tuple(to_string(reason.kind), to_pairs(reason.cells), reason.text,
                               py::tuple(py::cast(to_pairs(reason.line)))));
  }
  return list;
}

template <class Enum>
std::optional<std::string_view> name_of(std::optional<Enum> value) {
  return value ? std::optional(to_string(*value)) : std::nullopt;
}

py::dict describe(const BoardMoveReview& move) {
  return py::dict(
      "position"_a = move.board, "column"_a = move.column,
      "bounds"_a = std::pair(to_pair(move.score), to_pair(move.best_score)),
      "verdict"_a = name_of(move.verdict), "better_moves"_a = to_list(move.better_moves),
      "best_line"_a = move.best_line.moves, "refutation"_a = move.refutation.moves,
      "severity"_a = name_of(move.severity), "at_stake"_a = move.at_stake,
      "reasons"_a = py::make_tuple(describe(move.reasons), describe(move.best_line.reasons),
                                   describe(move.refutation.reasons)));
}

py::dict describe(const PlayerReview& player) {
  return py::dict("accuracy_at_stake"_a = player.accuracy_at_stake(),
                  "accuracy"_a = player.accuracy(), "moves"_a = player.moves,
                  "at_stake"_a = player.at_stake, "best"_a = player.best,
                  "inaccuracies"_a = player.inaccuracies, "mistakes"_a = player.mistakes,
                  "blunders"_a = player.blunders, "unproven"_a = player.unproven);
}

py::tuple review_game(SharedSolver& shared, const std::vector<int>& columns, py::handle given_rules,
                      Seconds seconds, Nodes nodes) {
  const Rules rules = to_rules(given_rules);
  const BoardReview game =
      shared.run([&] { return review(shared.solver, rules, columns, limits_of(seconds, nodes)); });
  py::list moves;
  for (const BoardMoveReview& move : game.moves) moves.append(describe(move));
  return py::make_tuple(moves, game.final_board, game.turning_point, game.complete,
                        py::make_tuple(describe(game.first), describe(game.second)));
}

py::dict describe(const Puzzle& puzzle) {
  const std::string moves = to_string(puzzle.moves, puzzle.board.rules(), Numbering::one_based);
  return py::dict("position"_a = puzzle.board, "moves"_a = moves, "kind"_a = to_string(puzzle.kind),
                  "column"_a = puzzle.column, "score"_a = puzzle.score.value(),
                  "wins_in"_a = puzzle.wins_in, "line"_a = puzzle.line,
                  "theme"_a = to_string(puzzle.theme), "difficulty"_a = puzzle.difficulty,
                  "reasons"_a = describe(puzzle.reasons));
}

py::list puzzles(SharedSolver& shared, py::handle count, bool win, py::handle wins_in,
                 std::uint64_t seed, py::handle rules, Seconds seconds, Nodes nodes) {
  const PuzzleOptions options{
      .count = to_int(count),
      .kind = win ? PuzzleKind::win : PuzzleKind::save,
      .wins_in = wins_in.is_none() ? std::nullopt : std::optional(to_int(wins_in)),
      .seed = seed,
      .rules = to_rules(rules),
      .limits = limits_of(seconds, nodes)};
  py::list list;
  for (const Puzzle& puzzle : shared.run([&] { return make_puzzles(shared.solver, options); })) {
    list.append(describe(puzzle));
  }
  return list;
}

}  // namespace

void bind_play(py::module_& module) {
  module.attr("default_nodes") = MoveOptions::default_nodes;
  module.def("choose_move", &choose);
  module.def("review", &review_game);
  module.def("puzzles", &puzzles);
  module.def("explain", [](const Board& board, py::handle column) {
    return describe(explain(board, to_int(column)));
  });
  module.def("verdict",
             [](int move, int best) { return to_string(verdict_of(Score(move), Score(best))); });
}

}  // namespace claimeven::python
