#include "solver/request.hpp"

namespace claimeven::detail {
namespace {

constexpr std::chrono::milliseconds progress_interval{100};

}  // namespace

Request::Request(Means means, const Position& position, const SearchOptions& options)
    : options_(options),
      prover_(means.memory, means.kernel, prover_options(means)),
      driver_(prover_, position) {}

SearchResult Request::run() {
  const bool complete =
      options_.every_move ? driver_.solve_moves(options_.weak) : driver_.solve(options_.weak);
  SearchResult found = result();
  found.complete = complete;
  return found;
}

ProverOptions Request::prover_options(const Means& means) {
  const Limits& limits = options_.limits;
  ProverOptions options{.threads = means.threads,
                        .book = means.book,
                        .deadline = limits.deadline,
                        .cancel = limits.cancel};
  if (limits.nodes) options.node_limit = *limits.nodes;
  if (limits.on_progress) options.heartbeat = [this] { report_progress(); };
  return options;
}

void Request::report_progress() {
  if (Clock::now() - last_report_ < progress_interval) return;
  options_.limits.on_progress(result());
  last_report_ = Clock::now();
}

SearchResult Request::result() const {
  SearchResult found;
  found.score = to_bounds(driver_.range());
  if (options_.every_move) {
    const auto ranges = driver_.move_ranges();
    for (std::size_t column = 0; column < ranges.size(); ++column) {
      if (ranges[column]) found.moves[column] = to_bounds(*ranges[column]);
    }
  }
  found.nodes = prover_.nodes();
  found.elapsed = Clock::now() - start_;
  return found;
}

}  // namespace claimeven::detail
