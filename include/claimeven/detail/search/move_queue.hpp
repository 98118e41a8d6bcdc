// The order in which a node's children are searched.
#pragma once

#include <cstdint>

#include "claimeven/detail/system/compiler.hpp"
#include "claimeven/detail/system/contract.hpp"

namespace claimeven::detail {

/// Child numbers, four bits each, in one word.
class MoveQueue {
 public:
  static constexpr int capacity = 16;

  [[nodiscard]] CLAIMEVEN_INLINE bool empty() const { return size_ == 0; }

  /// Puts a child behind the first `place` children, and in front of the rest.
  CLAIMEVEN_INLINE void insert(int place, int child) {
    CLAIMEVEN_ASSERT(place <= size_ && size_ < capacity && child < capacity);
    const std::uint64_t behind = slots_ & (~std::uint64_t{0} << (4 * place));
    slots_ = (slots_ ^ behind) | static_cast<std::uint64_t>(child) << (4 * place) | behind << 4;
    ++size_;
  }

  CLAIMEVEN_INLINE void push(int child) { insert(size_, child); }

  CLAIMEVEN_INLINE int pop() {
    const auto child = static_cast<int>(slots_ & 15);
    slots_ >>= 4;
    --size_;
    return child;
  }

 private:
  std::uint64_t slots_ = 0;
  int size_ = 0;
  static_assert(capacity <= 1 << 4 && 4 * capacity <= 8 * int{sizeof slots_});
};

}  // namespace claimeven::detail
