// Moves, reasons, reviews and puzzles.

#include "io/reports/json.hpp"
#include "io/reports/phrases.hpp"
#include "module.hpp"

namespace claimeven::python {
namespace {

constexpr Numbering from_0 = Numbering::zero_based;

MoveChoice choose(SharedSolver& shared, const Board& board, int level, std::uint64_t seed,
                  bool traps, bool vary, Seconds seconds, Nodes nodes) {
  const MoveOptions options{level, seed, traps ? Resistance::traps : Resistance::longest,
                            limits_of(seconds, nodes), vary};
  return shared.run([&] { return choose_move(shared.solver, board, options); });
}

py::tuple choice_tuple(SharedSolver& shared, const Board& board, int level, std::uint64_t seed,
                       bool traps, bool vary, Seconds seconds, Nodes nodes) {
  const MoveChoice choice = choose(shared, board, level, seed, traps, vary, seconds, nodes);
  return py::make_tuple(choice.column, choice.proven, to_pair(choice.score),
                        to_pair(choice.move_score), choice.nodes);
}

std::string move_report(SharedSolver& shared, const Board& board, const std::string& moves,
                        int level, std::uint64_t seed, bool vary, Seconds seconds, Nodes nodes) {
  const MoveChoice choice = choose(shared, board, level, seed, true, vary, seconds, nodes);
  return reports::to_json({board, moves}, choice, Numbering::one_based);
}

std::string review_report(SharedSolver& shared, const std::vector<int>& columns,
                          py::handle given_rules, bool zero_based, Seconds seconds, Nodes nodes) {
  const Rules rules = to_rules(given_rules);
  return shared.run([&] {
    return reports::to_json(review(shared.solver, rules, columns, limits_of(seconds, nodes)),
                            zero_based ? from_0 : Numbering::one_based);
  });
}

std::string puzzles_report(SharedSolver& shared, py::handle count, bool win, py::handle wins_in,
                           std::uint64_t seed, py::handle rules, Seconds seconds, Nodes nodes) {
  const PuzzleOptions options{
      .count = to_int(count),
      .kind = win ? PuzzleKind::win : PuzzleKind::save,
      .wins_in = wins_in.is_none() ? std::nullopt : std::optional(to_int(wins_in)),
      .seed = seed,
      .rules = to_rules(rules),
      .limits = limits_of(seconds, nodes)};
  return shared.run([&] { return reports::to_json(make_puzzles(shared.solver, options), from_0); });
}

}  // namespace

void bind_play(py::module_& module) {
  module.attr("default_nodes") = MoveOptions::default_nodes;
  module.def("choose_move", &choice_tuple);
  module.def("move_report", &move_report);
  module.def("review_report", &review_report);
  module.def("puzzles_report", &puzzles_report);
  module.def("reasons_report", [](const Board& board, py::handle column) {
    return reports::to_json(explain(board, to_int(column)), from_0);
  });
  module.def("cell_name", &reports::cell_name);
  module.def("verdict",
             [](int move, int best) { return to_string(verdict_of(Score(move), Score(best))); });
}

}  // namespace claimeven::python
