// Moves in many positions at once, one position on each of a solver's threads.
//
// Both calls end soon after `cancel` is set, and what they then give is of no use.
#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "claimeven/play.hpp"

namespace claimeven::detail {

struct MoveBatch {
  std::span<const Board> boards;
  std::span<const std::uint64_t> seeds;  ///< One for each board, in place of that of `options`.
  MoveOptions options{};
  std::optional<std::chrono::nanoseconds> time_for_each{};
};

/// The column that choose_move() gives for each board. `done` counts them as they are found.
std::vector<int> choose_columns(Solver& solver, const MoveBatch& batch,
                                const std::atomic<bool>& cancel, std::atomic<std::size_t>& done);

struct GameSample {
  Rules rules;
  std::vector<int> levels;  ///< Each side of each game is one of these.
  std::vector<int> plies;
  bool quiet = false;
  std::size_t games = 0;
  std::uint64_t seed = 0;
};

/// A few unfinished positions from each of some games, which begin with two to six random moves.
std::vector<Board> positions_from_games(Solver& solver, const GameSample& sample,
                                        const std::atomic<bool>& cancel);

}  // namespace claimeven::detail
