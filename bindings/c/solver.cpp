#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

namespace {

template <class Struct>
Struct analysis_as(claimeven_solver* solver, const Board& board, const claimeven_limits* limits) {
  const std::optional<BoardAnalysis> found =
      need(solver, "solver").solver.analyze(board, read_limits(limits));
  if (!found) throw Refusal{CLAIMEVEN_STOPPED};
  Struct made{};
  made.score = found->score.value();
  std::ranges::fill(made.scores, CLAIMEVEN_NO_SCORE);
  for (const int column : board.legal_moves()) {
    const Score score = found->scores[column].value();
    made.scores[column] = score.value();
    made.moves_to_end[column] = score.moves_to_end(board);
  }
  made.best_moves = found->best_moves.bits();
  made.result_keeping_moves = found->result_keeping_moves.bits();
  made.best_line = to_line<decltype(made.best_line)>(found->best_line);
  return made;
}

}  // namespace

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
    const BoardSearchResult result =
        need(solver, "solver").solver.search(board_of(position), {.limits = read_limits(limits)});
    return claimeven_solution{0, result.complete ? 1 : 0, result.score.lower.value(),
                              result.score.upper.value(), result.nodes};
  });
}

claimeven_status claimeven_analyze(claimeven_solver* solver, const claimeven_position* position,
                                   const claimeven_limits* limits, claimeven_analysis* analysis,
                                   claimeven_error* error) {
  return fill(analysis, "analysis", error, [&] {
    require_usual_size(board_of(position).rules(), "use claimeven_board_analyze");
    return analysis_as<claimeven_analysis>(solver, board_of(position), limits);
  });
}

claimeven_status claimeven_board_analyze(claimeven_solver* solver,
                                         const claimeven_position* position,
                                         const claimeven_limits* limits,
                                         claimeven_board_analysis* analysis,
                                         claimeven_error* error) {
  return fill(analysis, "analysis", error, [&] {
    return analysis_as<claimeven_board_analysis>(solver, board_of(position), limits);
  });
}

claimeven_status claimeven_best_line(claimeven_solver* solver, const claimeven_position* position,
                                     const claimeven_limits* limits, claimeven_board_line* line,
                                     claimeven_error* error) {
  return guard(error, [&] {
    claimeven_board_line& out = need(line, "line");
    const std::optional<std::vector<int>> found =
        need(solver, "solver").solver.best_line(board_of(position), read_limits(limits));
    if (!found) throw Refusal{CLAIMEVEN_STOPPED};
    out = to_line<claimeven_board_line>(*found);
  });
}

claimeven_status claimeven_search(claimeven_solver* solver, const claimeven_position* position,
                                  const claimeven_search_options* options,
                                  const claimeven_limits* limits, claimeven_search_result* result,
                                  claimeven_error* error) {
  return fill(result, "result", error, [&] {
    const claimeven_search_options given = read_options(options, "options");
    const Board& board = board_of(position);
    const SearchOptions chosen{.weak = given.weak != 0,
                               .every_move = given.every_move != 0,
                               .limits = read_limits(limits),
                               .estimate = given.estimate != 0};
    const BoardSearchResult found = need(solver, "solver").solver.search(board, chosen);
    claimeven_search_result made{};
    made.complete = found.complete ? 1 : 0;
    made.lower = found.score.lower.value();
    made.upper = found.score.upper.value();
    made.nodes = found.nodes;
    std::ranges::fill(made.move_lower, CLAIMEVEN_NO_SCORE);
    std::ranges::fill(made.move_upper, CLAIMEVEN_NO_SCORE);
    std::ranges::fill(made.estimates, -1);
    std::ranges::transform(found.estimates, made.estimates,
                           [](auto one) { return one.value_or(-1); });
    made.suggested_move = found.suggested_move.value_or(-1);
    for (std::size_t column = 0; column < found.moves.size(); ++column) {
      const std::optional<Bounds>& bounds = found.moves[column];
      if (!bounds) continue;
      made.move_lower[column] = bounds->lower.value();
      made.move_upper[column] = bounds->upper.value();
      if (bounds->exact()) made.moves_to_end[column] = bounds->lower.moves_to_end(board);
    }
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
        choose_move(need(solver, "solver").solver, board_of(position),
                    {.level = given.level == 0 ? MoveOptions::max_level : given.level,
                     .seed = given.seed,
                     .resistance = static_cast<Resistance>(given.resistance),
                     .limits = read_limits(limits),
                     .vary = given.vary != 0});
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
