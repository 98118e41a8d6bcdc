#include "solver/batch.hpp"

#include <algorithm>

#include "solver/request.hpp"
#include "system/in_order.hpp"
#include "system/threads.hpp"

namespace claimeven {
namespace {

template <class AnyPosition, class Result>
void search_each(Solver& solver, std::span<const AnyPosition> positions, SearchOptions options,
                 const std::function<void(std::size_t, const Result&)>& on_result) {
  options.limits.on_progress = nullptr;

  // A batch smaller than the number of threads shares the spare ones out among its positions.
  const int threads = solver.options().threads;
  const auto threads_each = static_cast<int>(std::max<std::size_t>(
      1, static_cast<std::size_t>(threads) / std::max<std::size_t>(1, positions.size())));

  detail::InOrder<Result> results(on_result);
  detail::parallel_for(positions.size(), threads, [&](std::size_t index) {
    detail::SearchSetup setup = detail::setup_for(solver, detail::rules_of(positions[index]));
    setup.threads = threads_each;
    results.add(index, detail::Request(std::move(setup), positions[index], options).run());
  });
}

template <class AnyPosition>
std::vector<Score> solve_each(Solver& solver, std::span<const AnyPosition> positions) {
  std::vector<Score> scores(positions.size());
  solver.search_many(positions, {}, [&](std::size_t index, const auto& result) {
    scores[index] = result.score.lower;
  });
  return scores;
}

}  // namespace

std::vector<Score> Solver::solve_many(std::span<const Position> positions) {
  return solve_each(*this, positions);
}

std::vector<Score> Solver::solve_boards(std::span<const Board> boards) {
  return solve_each(*this, boards);
}

void Solver::search_many(std::span<const Position> positions, const SearchOptions& options,
                         const std::function<void(std::size_t, const SearchResult&)>& on_result) {
  search_each(*this, positions, options, on_result);
}

void Solver::search_boards(
    std::span<const Board> boards, const SearchOptions& options,
    const std::function<void(std::size_t, const BoardSearchResult&)>& on_result) {
  search_each(*this, boards, options, on_result);
}

std::uint64_t detail::solve_related(
    Solver& solver, std::size_t size, const std::function<Board(std::size_t)>& board_at,
    const std::function<void(std::size_t, const Score&)>& on_score) {
  InOrder<Score> scores(on_score);
  std::atomic<std::uint64_t> nodes = 0;
  const SearchOptions options;
  parallel_for(size, solver.options().threads, [&](std::size_t index) {
    const Board board = board_at(index);
    SearchSetup setup = setup_for(solver, board.rules());
    setup.threads = 1;
    const BoardSearchResult result = Request(setup, board, options).run();
    scores.add(index, result.score.lower);
    // The table grows as if the positions were one search, and sooner.
    setup.engine->make_room(8 * (nodes += result.nodes));
  });
  return nodes;
}

}  // namespace claimeven
