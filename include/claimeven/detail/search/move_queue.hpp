// The order in which a node's children are searched.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "claimeven/detail/rules/bitboard.hpp"

namespace claimeven::detail {

/// Up to eight child numbers, four bits each, in one word.
class MoveQueue {
 public:
  [[nodiscard]] CLAIMEVEN_INLINE bool empty() const { return slots_ == 0; }

  /// Puts a child behind the first `place` children, and in front of the rest.
  CLAIMEVEN_INLINE void insert(int place, int child) {
    const std::uint32_t behind = slots_ & (~0U << (4 * place));
    slots_ = (slots_ ^ behind) | static_cast<std::uint32_t>(8 | child) << (4 * place) | behind << 4;
  }

  CLAIMEVEN_INLINE void push(int child) {
    insert(static_cast<int>(std::bit_width(slots_)) / 4, child);
  }

  CLAIMEVEN_INLINE int pop() {
    const auto child = static_cast<int>(slots_ & 7);
    slots_ >>= 4;
    return child;
  }

 private:
  std::uint32_t slots_ = 0;
};

}  // namespace claimeven::detail
