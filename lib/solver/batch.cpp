#include "solver/batch.hpp"

#include <algorithm>

#include "claimeven/detail/system/in_order.hpp"
#include "solver/request.hpp"

namespace claimeven {
namespace {

/// One thread's part in a batch. It keeps the engine and its own tables from one position to the
/// next, as getting either takes a lock.
class Searcher {
 public:
  Searcher(Solver& solver, int threads) : solver_(solver), threads_(threads) {}

  /// A copy is for another thread, and starts afresh.
  Searcher(const Searcher& other) : Searcher(other.solver_, other.threads_) {}
  Searcher& operator=(const Searcher&) = delete;

  template <class AnyPosition>
  auto search(const AnyPosition& position, const SearchOptions& options) {
    const Rules& rules = detail::rules_of(position);
    if (!tables_ || engine().rules() != rules) {
      tables_.reset();
      setup_.engine.reset();
      setup_ = detail::setup_for(solver_, rules);
      tables_.emplace(engine());
    }
    // It owns nothing, so the threads do not fight over a count.
    std::shared_ptr<detail::Engine> lent(std::shared_ptr<detail::Engine>(), &engine());
    return detail::Request<AnyPosition>({std::move(lent), setup_.book, threads_, &*tables_},
                                        position, options)
        .run();
  }

  /// That of the latest search.
  [[nodiscard]] detail::Engine& engine() const { return *setup_.engine; }

 private:
  Solver& solver_;
  int threads_;
  detail::SearchSetup setup_{};
  std::optional<detail::Engine::BorrowedTables> tables_;
};

template <class AnyPosition, class Result>
void search_each(Solver& solver, std::span<const AnyPosition> positions, SearchOptions options,
                 const std::function<void(std::size_t, const Result&)>& on_result) {
  detail::InOrder<Result> results(positions.size(), on_result);
  options.limits.on_progress = [&](const SearchResult& /*so_far*/) { results.hand_on(); };

  // A batch smaller than the number of threads shares the spare ones out among its positions.
  const int threads = solver.options().threads;
  const auto threads_each = static_cast<int>(std::max<std::size_t>(
      1, static_cast<std::size_t>(threads) / std::max<std::size_t>(1, positions.size())));

  results.run(threads, [&, searcher = Searcher(solver, threads_each)](std::size_t index) mutable {
    return searcher.search(positions[index], options);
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
  InOrder<BoardSearchResult> results(size, [&](std::size_t index, const BoardSearchResult& result) {
    on_score(index, result.score.lower);
  });
  SearchOptions options;
  options.limits.on_progress = [&](const SearchResult& /*so_far*/) { results.hand_on(); };
  std::atomic<std::uint64_t> nodes = 0;
  results.run(solver.options().threads,
              [&, searcher = Searcher(solver, 1)](std::size_t index) mutable {
                BoardSearchResult result = searcher.search(board_at(index), options);
                // The table grows as if the positions were one search, and sooner.
                searcher.engine().make_room(8 * (nodes += result.nodes));
                return result;
              });
  return nodes;
}

}  // namespace claimeven
