#include "solver/request.hpp"

namespace claimeven::detail {
namespace {

constexpr std::chrono::milliseconds progress_interval{100};

}  // namespace

template <class AnyPosition>
Request<AnyPosition>::Request(SearchSetup setup, const AnyPosition& position,
                              const SearchOptions& options)
    : options_(options),
      engine_(std::move(setup.engine)),
      prover_(*engine_, prover_options(setup)),
      driver_(prover_, position) {}

template <class AnyPosition>
auto Request<AnyPosition>::run() -> Result {
  const bool complete =
      options_.every_move ? driver_.solve_moves(options_.weak) : driver_.solve(options_.weak);
  Result found = result();
  found.complete = complete;
  return found;
}

template <class AnyPosition>
ProverOptions Request<AnyPosition>::prover_options(const SearchSetup& setup) {
  const Limits& limits = options_.limits;
  ProverOptions options{.threads = setup.threads,
                        .book = setup.book,
                        .deadline = limits.deadline,
                        .cancel = limits.cancel,
                        .tables = setup.tables};
  if (limits.nodes) options.node_limit = *limits.nodes;
  if (limits.on_progress) options.heartbeat = [this] { report_progress(); };
  return options;
}

template <class AnyPosition>
void Request<AnyPosition>::report_progress() {
  if (Clock::now() - last_report_ < progress_interval) return;
  options_.limits.on_progress(result_as<SearchResult>());
  last_report_ = Clock::now();
}

template <class AnyPosition>
auto Request<AnyPosition>::result() const -> Result {
  return result_as<Result>();
}

template <class AnyPosition>
template <class AnyResult>
AnyResult Request<AnyPosition>::result_as() const {
  AnyResult found;
  found.score = to_bounds(driver_.range());
  if (options_.every_move) {
    const int columns = rules_of(driver_.position()).columns();
    if constexpr (std::is_same_v<AnyResult, BoardSearchResult>) found.moves.resize(columns);
    if (columns <= std::ssize(found.moves)) {
      for (const int column : driver_.position().legal_moves()) {
        found.moves[column] = to_bounds(driver_.move_range(column));
      }
    }
  }
  found.nodes = prover_.nodes();
  found.elapsed = Clock::now() - start_;
  return found;
}

template class Request<Position>;
template class Request<Board>;

}  // namespace claimeven::detail
