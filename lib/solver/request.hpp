// One call's work on one position: public limits in, public results out.
#pragma once

#include <chrono>

#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

/// What all requests of a solver or a batch have in common.
struct Means {
  Memory& memory;
  Kernel kernel;
  BookProbe book;
  int threads;
};

constexpr Bounds to_bounds(Range range) { return {Score(range.lower), Score(range.upper)}; }

class Request {
 public:
  /// `options` must outlive the request.
  Request(Means means, const Position& position, const SearchOptions& options);

  Prover& prover() { return prover_; }
  Driver<Standard>& driver() { return driver_; }

  /// Proves what the options ask for, as far as the limits allow.
  SearchResult run();

  /// What is proven so far.
  [[nodiscard]] SearchResult result() const;

 private:
  using Clock = std::chrono::steady_clock;

  ProverOptions prover_options(const Means& means);
  void report_progress();

  const SearchOptions& options_;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_report_ = start_;
  Prover prover_;
  Driver<Standard> driver_;
};

}  // namespace claimeven::detail

namespace claimeven {

const detail::Means& means_of(Solver& solver);

}  // namespace claimeven
