#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

claimeven_status claimeven_cancel_new(claimeven_cancel** cancel, claimeven_error* error) {
  return create(cancel, error, [] { return claimeven_cancel{}; });
}

void claimeven_cancel_set(claimeven_cancel* cancel) {
  if (cancel != nullptr) cancel->flag = true;
}

void claimeven_cancel_reset(claimeven_cancel* cancel) {
  if (cancel != nullptr) cancel->flag = false;
}

void claimeven_cancel_free(claimeven_cancel* cancel) { delete cancel; }

claimeven_status claimeven_solver_new(const claimeven_solver_options* options,
                                      claimeven_solver** solver, claimeven_error* error) {
  return create(solver, error, [&] {
    const claimeven_solver_options given = read_options(options, "options");
    SolverOptions chosen{.threads = given.threads};
    if (given.memory_mib != 0) chosen.memory_mib = given.memory_mib;
    if (given.no_book != 0) chosen.book = {};
    std::vector<std::byte> book;
    if (given.book != nullptr || given.book_size != 0) {
      const auto* bytes = &need(static_cast<const std::byte*>(given.book), "book");
      if (given.book_size > Book::max_bytes) throw Refusal{CLAIMEVEN_BOOK_UNREADABLE, "book_size"};
      book.assign(bytes, bytes + given.book_size);
      chosen.book = Book::from_bytes(book);
    }
    return claimeven_solver{std::move(book), Solver(chosen)};
  });
}

void claimeven_solver_free(claimeven_solver* solver) { delete solver; }

claimeven_status claimeven_solver_clear(claimeven_solver* solver, claimeven_error* error) {
  return guard(error, [&] { need(solver, "solver").solver.clear(); });
}

claimeven_status claimeven_solve(claimeven_solver* solver, const claimeven_position* position,
                                 const claimeven_limits* limits, claimeven_solution* solution,
                                 claimeven_error* error) {
  return fill(solution, "solution", error, [&] {
    const SearchResult result =
        need(solver, "solver")
            .solver.search(need(position, "position").position, {.limits = read_limits(limits)});
    return claimeven_solution{0, result.complete ? 1 : 0, result.score.lower.value(),
                              result.score.upper.value(), result.nodes};
  });
}

claimeven_status claimeven_analyze(claimeven_solver* solver, const claimeven_position* position,
                                   const claimeven_limits* limits, claimeven_analysis* analysis,
                                   claimeven_error* error) {
  return fill(analysis, "analysis", error, [&] {
    const Position& board = need(position, "position").position;
    const std::optional<Analysis> found =
        need(solver, "solver").solver.analyze(board, read_limits(limits));
    if (!found) throw Refusal{CLAIMEVEN_STOPPED};
    claimeven_analysis made{};
    made.score = found->score.value();
    for (std::size_t column = 0; column < found->scores.size(); ++column) {
      const std::optional<Score> score = found->scores[column];
      made.scores[column] = score ? score->value() : CLAIMEVEN_NO_SCORE;
      made.moves_to_end[column] = score ? score->moves_to_end(board) : 0;
    }
    made.best_moves = found->best_moves.bits();
    made.result_keeping_moves = found->result_keeping_moves.bits();
    made.best_line = to_line(found->best_line);
    return made;
  });
}

claimeven_status claimeven_choose_move(claimeven_solver* solver, const claimeven_position* position,
                                       const claimeven_move_options* options,
                                       const claimeven_limits* limits, claimeven_move* move,
                                       claimeven_error* error) {
  return fill(move, "move", error, [&] {
    const claimeven_move_options given = read_options(options, "options");
    const MoveChoice choice =
        choose_move(need(solver, "solver").solver, need(position, "position").position,
                    {.level = given.level == 0 ? MoveOptions::max_level : given.level,
                     .seed = given.seed,
                     .resistance = static_cast<Resistance>(given.resistance),
                     .limits = read_limits(limits)});
    claimeven_move made{};
    made.column = choice.column;
    made.proven = choice.proven ? 1 : 0;
    made.lower = choice.score.lower.value();
    made.upper = choice.score.upper.value();
    made.move_lower = choice.move_score.lower.value();
    made.move_upper = choice.move_score.upper.value();
    made.nodes = choice.nodes;
    return made;
  });
}
