// The solver's calls. Each is a few steps from negamax:
//
//     Solver   keeps an Engine for each board: a table, and the kernel for this processor
//     Driver   narrows a score down, by asking "does it reach this target?"
//     Prover   has the engine answer that within the limits, on one thread or a team
//     Worker   is what one thread carries through kernel/negamax.inc
#pragma once

#include <algorithm>
#include <memory>

#include "claimeven/detail/solver/best_moves.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/detail/solver/estimates.hpp"
#include "claimeven/detail/system/in_order.hpp"
#include "claimeven/solver.hpp"

namespace claimeven {

template <class P>
BasicSearchResult<P> Solver::search(const P& position, const SearchOptions& options) {
  detail::Prover prover = detail::prover_for(*this, position.rules(), options.limits);
  return detail::search_as_asked(prover, position, options);
}

template <class P>
std::optional<int> Solver::find_best_move(const P& position, const Limits& limits) {
  detail::Prover prover = detail::prover_for(*this, position.rules(), limits);
  return detail::Driver(prover, position).reported().best_move();
}

template <class P>
detail::ColumnsOf<P> Solver::best_moves(const P& position) {
  detail::Prover prover = detail::prover_for(*this, position.rules());
  return detail::Driver(prover, position).best_moves().value();
}

template <class P>
std::optional<detail::MovesOf<P>> Solver::best_line(const P& position, const Limits& limits) {
  detail::Prover prover = detail::prover_for(*this, position.rules(), limits);
  return detail::Driver(prover, position).reported().best_line();
}

template <class P>
std::optional<BasicAnalysis<P>> Solver::analyze(const P& position, const Limits& limits) {
  detail::Prover prover = detail::prover_for(*this, position.rules(), limits);
  detail::Driver driver(prover, position);
  const BasicSearchResult<P> result = driver.search({.every_move = true});
  if (!result.complete) return std::nullopt;
  const std::optional<typename P::Moves> line = driver.best_line();
  if (!line) return std::nullopt;

  using Columns = typename P::Columns;
  const BasicMoveScores<P> scores = detail::exact_scores(result);
  return BasicAnalysis<P>{result.score.lower, scores, detail::top_scoring_moves<Columns>(scores),
                          detail::result_keeping_moves<Columns>(scores), *line};
}

template <class P>
void Solver::search_each(std::span<const P> positions, const SearchOptions& options,
                         const OnResult<P>& on_result) {
  detail::InOrder<BasicSearchResult<P>> results(positions.size(), on_result);
  Limits limits = options.limits;
  limits.on_progress = [&](const SearchResult& /*so_far*/) { results.hand_on(); };

  // A batch smaller than the number of threads shares the spare ones out among its positions.
  const int threads = this->options().threads;
  const auto threads_each = static_cast<int>(std::max<std::size_t>(
      1, static_cast<std::size_t>(threads) / std::max<std::size_t>(1, positions.size())));

  // Each thread has a copy of this function, and keeps its prover while the rules stay the same.
  results.run(threads, [&, prover = std::shared_ptr<detail::Prover>()](std::size_t index) mutable {
    const Rules rules = positions[index].rules();
    if (prover && prover->engine().rules() == rules) {
      prover->start_over();
    } else {
      prover.reset();
      prover = std::make_shared<detail::Prover>(
          detail::engine_for(*this, rules),
          detail::prover_options(*this, rules, limits, threads_each));
    }
    return detail::search_as_asked(*prover, positions[index], options);
  });
}

}  // namespace claimeven
