#include "claimeven/solver.hpp"

#include <algorithm>
#include <limits>
#include <string>

#include "solver/kernels.hpp"
#include "solver/request.hpp"
#include "system/in_order.hpp"
#include "system/threads.hpp"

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

MoveScores exact_scores(const SearchResult& result) {
  MoveScores scores;
  for (std::size_t column = 0; column < scores.size(); ++column) {
    if (result.moves[column]) scores[column] = result.moves[column]->exact();
  }
  return scores;
}

}  // namespace

struct Solver::State {
  explicit State(const SolverOptions& given)
      : options(checked_and_filled_in(given)),
        memory(options.memory_mib << 20),
        means{memory, detail::kernel_for(options.instruction_set), detail::BookProbe(options.book),
              options.threads} {}

  SolverOptions options;
  detail::Memory memory;
  detail::Means means;
};

Solver::Solver() : Solver(SolverOptions{}) {}
Solver::Solver(const SolverOptions& options) : state_(std::make_unique<State>(options)) {}
Solver::~Solver() = default;
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;

const SolverOptions& Solver::options() const { return state_->options; }

const detail::Means& means_of(Solver& solver) { return solver.state_->means; }

void Solver::clear() { state_->memory.clear(); }

SearchResult Solver::search(const Position& position, const SearchOptions& options) {
  return Request(state_->means, position, options).run();
}

Score Solver::solve(const Position& position) { return search(position).score.lower; }

Outcome Solver::solve_weak(const Position& position) {
  return search(position, {.weak = true}).score.lower.outcome();
}

MoveScores Solver::score_moves(const Position& position) {
  return exact_scores(search(position, {.every_move = true}));
}

std::optional<int> Solver::best_move(const Position& position) {
  if (position.is_over()) return std::nullopt;
  return Request(state_->means, position, no_options()).driver().best_move();
}

ColumnSet Solver::best_moves(const Position& position) {
  return Request(state_->means, position, no_options()).driver().best_moves().value();
}

MoveList Solver::best_line(const Position& position) { return best_line(position, {}).value(); }

std::optional<MoveList> Solver::best_line(const Position& position, const Limits& limits) {
  const SearchOptions options{.limits = limits};
  return Request(state_->means, position, options).driver().best_line();
}

Analysis Solver::analyze(const Position& position) { return analyze(position, {}).value(); }

std::optional<Analysis> Solver::analyze(const Position& position, const Limits& limits) {
  const SearchOptions options{.every_move = true, .limits = limits};
  Request request(state_->means, position, options);
  const SearchResult result = request.run();
  if (!result.complete) return std::nullopt;
  const std::optional<MoveList> line = request.driver().best_line();
  if (!line) return std::nullopt;

  Analysis analysis{result.score.lower, exact_scores(result), {}, {}, *line};
  for (const int column : position.legal_moves()) {
    const Score score = analysis.scores[static_cast<std::size_t>(column)].value();
    if (score == analysis.score) analysis.best_moves.insert(column);
    if (score.outcome() == analysis.score.outcome()) analysis.result_keeping_moves.insert(column);
  }
  return analysis;
}

std::vector<Score> Solver::solve_many(std::span<const Position> positions) {
  std::vector<Score> scores(positions.size());
  search_many(positions, {}, [&](std::size_t index, const SearchResult& result) {
    scores[index] = result.score.lower;
  });
  return scores;
}

void Solver::search_many(std::span<const Position> positions, const SearchOptions& options,
                         const std::function<void(std::size_t, const SearchResult&)>& on_result) {
  SearchOptions each = options;
  each.limits.on_progress = nullptr;

  // A batch smaller than the number of threads shares the spare ones out among its positions.
  const int threads = state_->options.threads;
  detail::Means means = state_->means;
  means.threads = static_cast<int>(std::max<std::size_t>(
      1, static_cast<std::size_t>(threads) / std::max<std::size_t>(1, positions.size())));

  detail::InOrder<SearchResult> results(on_result);
  detail::parallel_for(positions.size(), threads, [&](std::size_t index) {
    results.add(index, Request(means, positions[index], each).run());
  });
}

}  // namespace claimeven
