// Threads that search one tree together.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "claimeven/rules.hpp"

namespace claimeven::detail {

/// Which position each thread of a team is working on, at each ply. It only steers the threads
/// apart, so a stale or colliding hash costs time and never a score.
class Team {
 public:
  explicit Team(int size) : paths_(static_cast<std::size_t>(size)) {}

  void announce(int member, int ply, std::uint64_t hash) {
    paths_[member].hashes[ply].store(hash, std::memory_order_relaxed);
  }

  [[nodiscard]] bool is_taken(int ply, std::uint64_t hash) const {
    return std::ranges::any_of(paths_, [&](const Path& path) {
      return path.hashes[ply].load(std::memory_order_relaxed) == hash;
    });
  }

 private:
  /// No two members write to one cache line.
  struct alignas(64) Path {
    std::array<std::atomic<std::uint64_t>, Rules::max_cells + 1> hashes{};
  };

  std::vector<Path> paths_;
};

}  // namespace claimeven::detail
