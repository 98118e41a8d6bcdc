// A set of positions that never confuses two and never drops one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "claimeven/detail/rules/families.hpp"

namespace claimeven::detail {

/// One side's stones, and a marker on top of each column. It is never zero.
template <class G>
CLAIMEVEN_INLINE typename G::Word exact_key(const G& g, typename G::Word side,
                                            typename G::Word other) {
  CLAIMEVEN_ASSERT(g.raisable == g.board);
  return side | ((side | other) + g.bottom_row);
}

/// Holds exact keys, in a table that is at most half full.
template <class Word>
class PositionSet {
 public:
  /// The most that a key costs, just after the table has doubled.
  static constexpr std::size_t most_bytes_each = 4 * sizeof(Word);

  [[nodiscard]] std::size_t size() const { return size_; }

  [[nodiscard]] CLAIMEVEN_INLINE bool contains(Word key) const { return slots_[find(key)] != 0; }

  /// False if it was there already.
  CLAIMEVEN_INLINE bool insert(Word key) {
    Word& slot = slots_[find(key)];
    if (slot != 0) return false;
    slot = key;
    if (2 * ++size_ > slots_.size()) grow();
    return true;
  }

  /// Takes a time that does not depend on the size.
  void clear() {
    slots_.assign(first_slots, Word{});
    size_ = 0;
  }

 private:
  static constexpr std::size_t first_slots = 1024;

  /// The key's slot, or else the free one where it belongs.
  [[nodiscard]] CLAIMEVEN_INLINE std::size_t find(Word key) const {
    const std::size_t mask = slots_.size() - 1;
    const std::uint64_t hash = (folded(key) * 0x9e3779b97f4a7c15) >> 32;
    auto at = static_cast<std::size_t>((hash * slots_.size()) >> 32);
    while (slots_[at] != 0 && slots_[at] != key) at = (at + 1) & mask;
    return at;
  }

  CLAIMEVEN_NOINLINE void grow() {
    std::vector<Word> old(2 * slots_.size());
    old.swap(slots_);
    for (const Word key : old) {
      if (key != 0) slots_[find(key)] = key;
    }
  }

  std::vector<Word> slots_ = std::vector<Word>(first_slots);
  std::size_t size_ = 0;
};

}  // namespace claimeven::detail
