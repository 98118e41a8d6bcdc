#include "module.hpp"

namespace claimeven::python {
namespace {

using Seconds = std::optional<double>;
using Nodes = std::optional<std::uint64_t>;

/// Ctrl-C ends any search.
Limits limits_of(Seconds seconds = {}, Nodes nodes = {}) {
  using Clock = std::chrono::steady_clock;
  constexpr double a_century = 3.2e9;
  Limits limits{.nodes = nodes,
                .on_progress = [](const SearchResult& /*result*/) { check_signals(); }};
  if (seconds && *seconds < a_century) {
    limits.deadline = Clock::now() + std::chrono::duration_cast<Clock::duration>(
                                         std::chrono::duration<double>(*seconds));
  }
  return limits;
}

std::pair<int, int> to_pair(Bounds bounds) { return {bounds.lower.value(), bounds.upper.value()}; }

SharedSolver make_solver(std::size_t memory_mib, int threads, bool embedded,
                         const std::optional<py::bytes>& book) {
  SolverOptions options{.memory_mib = memory_mib, .threads = threads};
  if (!embedded) options.book = {};
  if (book) options.book = Book::from_bytes(std::as_bytes(std::span(std::string_view(*book))));
  return {book.value_or(py::bytes()), Solver(options)};
}

SearchResult search(SharedSolver& self, const Position& position, const SearchOptions& options) {
  return self.run([&] { return self.solver.search(position, options); });
}

py::tuple search_moves(SharedSolver& self, const Position& position, bool weak, bool every_move,
                       Seconds seconds, Nodes nodes) {
  const SearchResult result = search(self, position, {weak, every_move, limits_of(seconds, nodes)});
  py::list moves;
  for (const std::optional<Bounds>& move : result.moves) {
    moves.append(move ? py::cast(to_pair(*move)) : py::none());
  }
  return py::make_tuple(to_pair(result.score), moves, result.complete, result.nodes);
}

py::tuple choose(SharedSolver& self, const Position& position, int level, std::uint64_t seed,
                 bool traps, Seconds seconds, Nodes nodes) {
  const MoveOptions options{level, seed, traps ? Resistance::traps : Resistance::longest,
                            limits_of(seconds, nodes)};
  const MoveChoice choice = self.run([&] { return choose_move(self.solver, position, options); });
  return py::make_tuple(choice.column, choice.proven, to_pair(choice.score),
                        to_pair(choice.move_score), choice.nodes);
}

py::tuple review_game(SharedSolver& self, const std::vector<int>& columns) {
  const Review game = self.run([&] { return review(self.solver, columns, limits_of()); }).value();
  py::list moves;
  for (const MoveReview& move : game.moves) {
    moves.append(py::make_tuple(move.position, move.column, move.score.value(),
                                move.best_score.value(), to_string(move.verdict),
                                to_list(move.better_moves), to_list(move.best_line.moves),
                                to_list(move.refutation.moves)));
  }
  return py::make_tuple(moves, game.final_position, game.turning_point,
                        std::pair(game.first.accuracy(), game.second.accuracy()));
}

}  // namespace

void bind_solver(py::module_& module) {
  py::class_<SharedSolver>(module, "Solver")
      .def(py::init(&make_solver))
      .def("solve",
           [](SharedSolver& self, const Position& position, bool weak) {
             const Score score =
                 search(self, position, {.weak = weak, .limits = limits_of()}).score.lower;
             return weak ? static_cast<int>(score.outcome()) : score.value();
           })
      .def("search", &search_moves)
      .def("best_line",
           [](SharedSolver& self, const Position& position) {
             return to_list(
                 self.run([&] { return self.solver.best_line(position, limits_of()); }).value());
           })
      .def("choose_move", &choose)
      .def("review", &review_game)
      .def("clear", [](SharedSolver& self) {
        if (self.calls > 0) throw std::runtime_error("cannot clear a solver while it is searching");
        self.solver.clear();
      });
}

}  // namespace claimeven::python
