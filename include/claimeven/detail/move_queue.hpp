// The order in which a node's children are searched.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "claimeven/detail/bitboard.hpp"

namespace claimeven::detail {

/// Up to eight child numbers, four bits each, in one word.
class MoveQueue {
 public:
  [[nodiscard]] CLAIMEVEN_INLINE bool empty() const { return slots_ == 0; }

  /// Fills an empty place. Before the first pop(), every place up to the last must be filled.
  CLAIMEVEN_INLINE void put(int place, int child) {
    slots_ |= static_cast<std::uint32_t>(8 | child) << (4 * place);
  }

  CLAIMEVEN_INLINE void push(int child) {
    put(static_cast<int>(std::bit_width(slots_)) / 4, child);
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
