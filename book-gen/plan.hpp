// What a run of the generator is asked to do.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "openings.hpp"

namespace claimeven::book_gen {

struct Plan {
  static constexpr std::uint32_t most_shards = 1'000'000;

  Scope scope{};
  std::uint32_t shards = 1;

  /// The number of positions in list_work(), and a checksum of their order.
  std::uint32_t positions = 0;
  std::uint32_t fingerprint = 0;

  /// Gives the positions to solve, and sets those two.
  std::vector<Key> list_positions() {
    std::vector<Key> work = list_work(list_plies(scope).back(), rules());
    positions = static_cast<std::uint32_t>(work.size());
    fingerprint = fingerprint_of(work);
    return work;
  }

  bool operator==(const Plan&) const = default;

  [[nodiscard]] const Rules& rules() const { return scope.root.rules(); }

  /// Shards count from 1. Each is a run of neighbouring positions, as those share the most work.
  [[nodiscard]] std::uint32_t first_of(std::uint32_t shard) const {
    return static_cast<std::uint32_t>(std::uint64_t{positions} * (shard - 1) / shards);
  }
  [[nodiscard]] std::uint32_t size_of(std::uint32_t shard) const {
    return first_of(shard + 1) - first_of(shard);
  }

  [[nodiscard]] std::string describe() const {
    return "depth " + std::to_string(scope.depth) + " from " + name_of(scope.root) +
           (rules() == Rules() ? "" : " on " + to_string(rules())) + ", " +
           std::to_string(positions) + " positions in " + std::to_string(shards) +
           (shards == 1 ? " shard" : " shards");
  }
};

}  // namespace claimeven::book_gen
