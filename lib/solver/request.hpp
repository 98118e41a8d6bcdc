// One call's work on one position: public limits in, public results out.
#pragma once

#include <chrono>
#include <memory>
#include <type_traits>

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// What a solver has for searching the positions of one board.
struct SearchSetup {
  std::shared_ptr<Engine> engine;
  BookProbe book;
  int threads;
  const Engine::BorrowedTables* tables = nullptr;  ///< As in ProverOptions.
};

/// It must not outlive the solver.
SearchSetup setup_for(Solver& solver, const Rules& rules);

constexpr Bounds to_bounds(Range range) { return {Score(range.lower), Score(range.upper)}; }

/// `AnyPosition` is Position or Board.
template <class AnyPosition>
class Request {
 public:
  using Result =
      std::conditional_t<std::is_same_v<AnyPosition, Board>, BoardSearchResult, SearchResult>;

  /// `options` must outlive the request.
  Request(SearchSetup setup, const AnyPosition& position, const SearchOptions& options);
  Request(Solver& solver, const AnyPosition& position, const SearchOptions& options)
      : Request(setup_for(solver, rules_of(position)), position, options) {}

  Prover& prover() { return prover_; }
  Driver<AnyPosition>& driver() { return driver_; }

  /// Proves what the options ask for, as far as the limits allow.
  Result run();

  /// What is proven so far.
  [[nodiscard]] Result result() const;

 private:
  using Clock = std::chrono::steady_clock;

  ProverOptions prover_options(const SearchSetup& setup);
  void report_progress();

  template <class AnyResult>
  [[nodiscard]] AnyResult result_as() const;

  const SearchOptions& options_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;
  std::shared_ptr<Engine> engine_;
  Prover prover_;
  Driver<AnyPosition> driver_;
};

extern template class Request<Position>;
extern template class Request<Board>;

}  // namespace claimeven::detail
