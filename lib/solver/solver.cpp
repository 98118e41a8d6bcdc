#include "claimeven/solver.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "claimeven/detail/solver/best_moves.hpp"
#include "claimeven/detail/system/threads.hpp"
#include "solver/engines.hpp"
#include "solver/request.hpp"

namespace claimeven {
namespace {

using detail::Request;

const SearchOptions& no_options() {
  static const SearchOptions options;
  return options;
}

SolverOptions checked_and_filled_in(SolverOptions options) {
  constexpr std::size_t most_mib =
      std::min(SolverOptions::max_memory_mib, std::numeric_limits<std::size_t>::max() >> 20);
  if (options.memory_mib < 1 || options.memory_mib > most_mib) {
    throw Error(ErrorCode::bad_option, "memory must be 1 to " + std::to_string(most_mib) +
                                           " MiB, not " + std::to_string(options.memory_mib));
  }
  if (options.threads < 0 || options.threads > SolverOptions::max_threads) {
    throw Error(ErrorCode::bad_option, "threads must be 0 (all cores) to " +
                                           std::to_string(SolverOptions::max_threads) + ", not " +
                                           std::to_string(options.threads));
  }
  if (!is_supported(options.instruction_set)) {
    throw Error(ErrorCode::bad_option, "the instruction set " +
                                           std::string(to_string(options.instruction_set)) +
                                           " is not available on this processor");
  }
  if (options.threads == 0) {
    options.threads = std::min(detail::available_cores(), SolverOptions::max_threads);
  }
  if (options.instruction_set == InstructionSet::automatic) {
    options.instruction_set = detail::fastest_instruction_set();
  }
  return options;
}

template <class Scores, class Result>
Scores exact_scores(const Result& result) {
  Scores scores;
  if constexpr (std::is_same_v<Scores, BoardMoveScores>) scores.resize(result.moves.size());
  for (std::size_t column = 0; column < scores.size(); ++column) {
    if (result.moves[column]) scores[column] = result.moves[column]->exact();
  }
  return scores;
}

template <class AnyPosition>
std::optional<int> find_best_move(Solver& solver, const AnyPosition& position) {
  if (position.is_over()) return std::nullopt;
  return Request(solver, position, no_options()).driver().best_move();
}

template <class AnyAnalysis, class AnyPosition>
std::optional<AnyAnalysis> analyze_within(Solver& solver, const AnyPosition& position,
                                          const Limits& limits) {
  const SearchOptions options{.every_move = true, .limits = limits};
  Request request(solver, position, options);
  const auto result = request.run();
  if (!result.complete) return std::nullopt;
  const auto line = request.driver().best_line();
  if (!line) return std::nullopt;

  using Columns = decltype(position.legal_moves());
  const auto scores = exact_scores<decltype(AnyAnalysis::scores)>(result);
  return AnyAnalysis{result.score.lower, scores, detail::top_scoring_moves<Columns>(scores),
                     detail::result_keeping_moves<Columns>(scores), *line};
}

}  // namespace

struct Solver::State {
  explicit State(const SolverOptions& given)
      : options(checked_and_filled_in(given)),
        engines(options.memory_mib << 20, options.instruction_set),
        standard_book(options.book, Rules()) {}

  SolverOptions options;
  detail::Engines engines;
  detail::BookProbe standard_book;
};

Solver::Solver() : Solver(SolverOptions{}) {}
Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>(options)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

const SolverOptions& Solver::options() const { return state_->options; }

detail::SearchSetup detail::setup_for(Solver& solver, const Rules& rules) {
  Solver::State& state = *solver.state_;
  return {state.engines.for_rules(rules),
          rules == Rules() ? state.standard_book : BookProbe(state.options.book, rules),
          state.options.threads};
}

void Solver::clear() { state_->engines.clear(); }

SearchResult Solver::search(const Position& position, const SearchOptions& options) {
  return Request(*this, position, options).run();
}
BoardSearchResult Solver::search(const Board& board, const SearchOptions& options) {
  return Request(*this, board, options).run();
}

Score Solver::solve(const Position& position) { return search(position).score.lower; }
Score Solver::solve(const Board& board) { return search(board).score.lower; }

Outcome Solver::solve_weak(const Position& position) {
  return search(position, {.weak = true}).score.lower.outcome();
}
Outcome Solver::solve_weak(const Board& board) {
  return search(board, {.weak = true}).score.lower.outcome();
}

MoveScores Solver::score_moves(const Position& position) {
  return exact_scores<MoveScores>(search(position, {.every_move = true}));
}
BoardMoveScores Solver::score_moves(const Board& board) {
  return exact_scores<BoardMoveScores>(search(board, {.every_move = true}));
}

std::optional<int> Solver::best_move(const Position& position) {
  return find_best_move(*this, position);
}
std::optional<int> Solver::best_move(const Board& board) { return find_best_move(*this, board); }

ColumnSet Solver::best_moves(const Position& position) {
  return Request(*this, position, no_options()).driver().best_moves().value();
}
BoardColumnSet Solver::best_moves(const Board& board) {
  return Request(*this, board, no_options()).driver().best_moves().value();
}

MoveList Solver::best_line(const Position& position) { return best_line(position, {}).value(); }
std::vector<int> Solver::best_line(const Board& board) { return best_line(board, {}).value(); }

std::optional<MoveList> Solver::best_line(const Position& position, const Limits& limits) {
  return Request(*this, position, {.limits = limits}).driver().best_line();
}
std::optional<std::vector<int>> Solver::best_line(const Board& board, const Limits& limits) {
  return Request(*this, board, {.limits = limits}).driver().best_line();
}

Analysis Solver::analyze(const Position& position) { return analyze(position, {}).value(); }
BoardAnalysis Solver::analyze(const Board& board) { return analyze(board, {}).value(); }

std::optional<Analysis> Solver::analyze(const Position& position, const Limits& limits) {
  return analyze_within<Analysis>(*this, position, limits);
}
std::optional<BoardAnalysis> Solver::analyze(const Board& board, const Limits& limits) {
  return analyze_within<BoardAnalysis>(*this, board, limits);
}

}  // namespace claimeven
