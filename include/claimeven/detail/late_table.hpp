// The table for the end of the game.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "claimeven/detail/table.hpp"

namespace claimeven::detail {

/// One thread's own table for late positions. These are most of a search, and recur soon or not at
/// all, so a table that fits in the core's cache and always overwrites serves them better than a
/// trip to main memory. It has the interface of Table.
///
/// An entry holds the whole key. The bounds sit in the words' top bytes, which a board of up to
/// seven columns leaves free. The ply is added to the index, so equal words in one place mean an
/// equal ply.
class LateTable {
 public:
  template <class G>
  static constexpr bool fits = G::columns < 8;

  [[nodiscard]] CLAIMEVEN_INLINE static std::uint64_t hash(const Key& key) {
    const std::uint64_t mixed = key.mover * 0x9e3779b97f4a7c15 + key.other * 0xc2b2ae3d27d4eb4f;
    return ((mixed >> (64 - index_bits)) + static_cast<std::uint64_t>(key.ply)) % size;
  }

  CLAIMEVEN_INLINE static void prefetch(std::uint64_t /*hash*/) {}

  [[nodiscard]] CLAIMEVEN_INLINE Range find(const Key& key, std::uint64_t hash) const {
    const Entry& entry = entries_[hash];
    const bool match = (((entry.mover ^ key.mover) | (entry.other ^ key.other)) << 8) == 0;
    const int keep = -static_cast<int>(match);
    return {(static_cast<int>(entry.mover >> 56) & keep) - infinity,
            infinity - (static_cast<int>(entry.other >> 56) & keep)};
  }

  CLAIMEVEN_INLINE void store(const Key& key, std::uint64_t hash, Range range,
                              std::uint64_t /*nodes*/) {
    range = range & find(key, hash);
    entries_[hash] = {key.mover | static_cast<Bitboard>(infinity + range.lower) << 56,
                      key.other | static_cast<Bitboard>(infinity - range.upper) << 56};
  }

  void clear() { entries_.fill({}); }

 private:
  static constexpr int index_bits = tuning::late_table_bits;
  static constexpr std::size_t size = std::size_t{1} << index_bits;

  struct alignas(16) Entry {
    Bitboard mover;
    Bitboard other;
  };

  std::array<Entry, size> entries_{};
};

}  // namespace claimeven::detail
