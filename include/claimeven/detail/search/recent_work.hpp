// What the nodes of one search have cost, by ply.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "claimeven/detail/system/compiler.hpp"

namespace claimeven::detail {

/// A node tends to cost what the last ones of its ply did, and so this tells where a costly look at
/// the moves will pay. Work is in tenths of the number of bits in a count of nodes.
template <int Plies>
class RecentWork {
 public:
  /// A moving average, or `otherwise` if no node of the ply has ended.
  [[nodiscard]] CLAIMEVEN_INLINE int at(int ply, int otherwise) const {
    return work_[ply] == 0 ? otherwise : work_[ply];
  }

  /// A node in which every move failed counts as no nodes, since no order would have saved any.
  CLAIMEVEN_INLINE void record(int ply, std::uint64_t nodes) {
    const int work = 10 * static_cast<int>(std::bit_width(nodes)) + 1;
    work_[ply] = static_cast<std::int16_t>(at(ply, work) + (work - at(ply, work)) / 3);
  }

 private:
  std::array<std::int16_t, Plies> work_{};
};

}  // namespace claimeven::detail
