// What a search is asked for, and when it stops.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>

#include "claimeven/results.hpp"

namespace claimeven {

/// When a search stops early, and who hears of its progress. The default sets no limit.
struct Limits {
  std::optional<std::chrono::steady_clock::time_point> deadline{};

  /// For each position. Exact on one thread; each further thread may add a thousand or so.
  std::optional<std::uint64_t> nodes{};

  /// The search stops soon after this is set, by another thread or a signal handler.
  const std::atomic<bool>* cancel = nullptr;

  /// Called about ten times a second, on the thread that called the solver; not in batches. An
  /// exception from it ends the search and reaches the caller. Past seven columns it gets no bounds
  /// of moves.
  std::function<void(const SearchResult&)> on_progress{};
};

struct SearchOptions {
  /// Stop once the outcome is known.
  bool weak = false;

  /// Score each move as well as the position.
  bool every_move = false;

  Limits limits{};

  /// Score each move, and keep a quarter of the limits for guesses at those that stay unproven.
  bool estimate = false;
};

}  // namespace claimeven
