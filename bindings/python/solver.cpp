#include "io/reports/json.hpp"
#include "io/reports/phrases.hpp"
#include "module.hpp"

namespace claimeven::python {
namespace {

using Pair = std::pair<int, int>;
using MovePairs = std::vector<std::optional<Pair>>;
using MoveEstimates = std::vector<std::optional<double>>;

SharedSolver make_solver(std::size_t memory_mib, int threads, bool embedded,
                         const std::optional<py::bytes>& book) {
  SolverOptions options{.memory_mib = memory_mib, .threads = threads};
  if (!embedded) options.book = {};
  if (book) options.book = Book::from_bytes(std::as_bytes(std::span(std::string_view(*book))));
  return {book.value_or(py::bytes()), Solver(options)};
}

BoardSearchResult search(SharedSolver& self, const Board& board, const SearchOptions& options) {
  return self.run([&] { return self.solver.search(board, options); });
}

py::tuple search_moves(SharedSolver& self, const Board& board, bool weak, bool every_move,
                       bool estimate, Seconds seconds, Nodes nodes) {
  BoardSearchResult result =
      search(self, board, {weak, every_move, limits_of(seconds, nodes), estimate});
  result.moves.resize(board.rules().columns());
  py::list moves;
  for (const std::optional<Bounds>& move : result.moves) {
    moves.append(move ? py::cast(to_pair(*move)) : py::none());
  }
  return py::make_tuple(to_pair(result.score), moves, result.complete, result.nodes,
                        result.estimates, result.suggested_move);
}

std::string analysis_report(SharedSolver& self, const Board& board, const std::string& moves,
                            const std::string& first, Seconds seconds) {
  return self.run([&] {
    return reports::to_json({board, moves, first},
                            reports::analyze(self.solver, board, limits_of(seconds)),
                            Numbering::one_based);
  });
}

Bounds to_bounds(Pair pair) { return {Score(pair.first), Score(pair.second)}; }

reports::ProvenAnalysis to_analysis(Pair score, const MovePairs& pairs) {
  BoardSearchResult found{to_bounds(score)};
  for (const std::optional<Pair>& pair : pairs) {
    found.moves.push_back(pair ? std::optional(to_bounds(*pair)) : std::nullopt);
  }
  return reports::analysis_of(found);
}

}  // namespace

void bind_solver(py::module_& module) {
  py::class_<SharedSolver>(module, "Solver")
      .def(py::init(&make_solver))
      .def("solve",
           [](SharedSolver& self, const Board& board, bool weak) {
             const Score score =
                 search(self, board, {.weak = weak, .limits = limits_of()}).score.lower;
             return weak ? static_cast<int>(score.outcome()) : score.value();
           })
      .def("search", &search_moves)
      .def("best_line",
           [](SharedSolver& self, const Board& board, Seconds seconds, Nodes nodes) {
             return self.run(
                 [&] { return self.solver.best_line(board, limits_of(seconds, nodes)); });
           })
      .def("clear", [](SharedSolver& self) {
        if (self.calls > 0) throw std::runtime_error("cannot clear a solver while it is searching");
        self.solver.clear();
      });
  module.def("default_threads", [] { return Solver({.memory_mib = 1}).options().threads; });
  module.def("analysis_report", &analysis_report);
  module.def("good_columns", [](Pair score, const MovePairs& moves) {
    const reports::ProvenAnalysis analysis = to_analysis(score, moves);
    return std::pair(to_list(analysis.best_moves), to_list(analysis.result_keeping_moves));
  });
  module.def("score_table", [](const Board& board, Pair score, const MovePairs& moves,
                               const MoveEstimates& estimates, std::optional<int> suggested_move) {
    reports::ProvenAnalysis analysis = to_analysis(score, moves);
    analysis.estimates = estimates;
    analysis.suggested_move = suggested_move;
    return reports::score_table(board, analysis);
  });
  module.def("in_words", [](Pair score, const Board& board) {
    return reports::in_words(to_bounds(score), board);
  });
  module.def("with_sign", [](Pair score) { return reports::with_sign(to_bounds(score)); });
  module.def("distance", [](int score, const Board& board) {
    return std::pair(Score(score).moves_to_end(board), Score(score).plies_to_end(board));
  });
}

}  // namespace claimeven::python
