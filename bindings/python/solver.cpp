#include "claimeven/detail/solver/proven_moves.hpp"
#include "module.hpp"

namespace claimeven::python {
namespace {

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
                       Seconds seconds, Nodes nodes) {
  BoardSearchResult result = search(self, board, {weak, every_move, limits_of(seconds, nodes)});
  result.moves.resize(board.rules().columns());
  py::list moves;
  for (const std::optional<Bounds>& move : result.moves) {
    moves.append(move ? py::cast(to_pair(*move)) : py::none());
  }
  return py::make_tuple(to_pair(result.score), moves, result.complete, result.nodes);
}

std::vector<int> proven_moves(const std::vector<std::optional<std::pair<int, int>>>& pairs,
                              bool top_score) {
  std::vector<std::optional<Bounds>> moves(pairs.size());
  std::ranges::transform(pairs, moves.begin(), [](const auto& pair) {
    return pair ? std::optional(Bounds{Score(pair->first), Score(pair->second)}) : std::nullopt;
  });
  return to_list(detail::proven_moves(
      moves, top_score ? detail::top_scoring_moves<> : detail::result_keeping_moves<>));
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
  module.def("proven_moves", &proven_moves);
  module.def("distance", [](int score, const Board& board) {
    return std::pair(Score(score).moves_to_end(board), Score(score).plies_to_end(board));
  });
}

}  // namespace claimeven::python
