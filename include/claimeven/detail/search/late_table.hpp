// The table for the end of the game.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "claimeven/detail/search/table.hpp"

namespace claimeven::detail {

/// One thread's own table for late positions. These are most of a search, and recur soon or not at
/// all, so a table that fits in the core's cache and always overwrites serves them better than a
/// trip to main memory. It has the interface of Table.
///
/// An entry holds the whole key. The bounds sit in the words' top bytes, which a board of up to
/// seven columns leaves free. The ply is added to the index, so equal words in one place mean an
/// equal ply.
///
/// Touching all its memory takes as long as a thousand nodes, so only the front is in use at first.
class LateTable {
 public:
  // NOLINTNEXTLINE(*-member-init): use() zeroes the entries that come into use.
  LateTable() { clear(); }

  template <class G>
  static constexpr bool fits = G::columns < 8;

  [[nodiscard]] CLAIMEVEN_INLINE static std::uint64_t hash(const Key& key) {
    const std::uint64_t mixed = key.mover * 0x9e3779b97f4a7c15 + key.other * 0xc2b2ae3d27d4eb4f;
    return (mixed >> (64 - tuning::late_table_bits)) + static_cast<std::uint64_t>(key.ply);
  }

  CLAIMEVEN_INLINE static void prefetch(std::uint64_t /*hash*/) {}

  [[nodiscard]] CLAIMEVEN_INLINE Range find(const Key& key, std::uint64_t hash) const {
    const Entry& entry = entries_[hash & mask_];
    const bool match = (((entry.mover ^ key.mover) | (entry.other ^ key.other)) << 8) == 0;
    const int keep = -static_cast<int>(match);
    return {(static_cast<int>(entry.mover >> 56) & keep) - infinity,
            infinity - (static_cast<int>(entry.other >> 56) & keep)};
  }

  CLAIMEVEN_INLINE void store(const Key& key, std::uint64_t hash, Range range,
                              std::uint64_t /*nodes*/) {
    if (--stores_left_ == 0)
      use(std::min(most_entries, (mask_ + 1) * tuning::table_growth), mask_ + 1);
    range = range & find(key, hash);
    entries_[hash & mask_] = {key.mover | static_cast<Bitboard>(infinity + range.lower) << 56,
                              key.other | static_cast<Bitboard>(infinity - range.upper) << 56};
  }

  void clear() { use(first_entries, 0); }

 private:
  static constexpr std::size_t first_entries = std::size_t{1} << tuning::first_late_table_bits;
  static_assert(first_entries >= 64);
  static constexpr std::size_t most_entries = std::size_t{1} << tuning::late_table_bits;

  /// Takes `size` entries into use, of which the first `kept` stay as they are. A kept entry's
  /// place still tells its ply, as even the first size exceeds every ply.
  void use(std::size_t size, std::size_t kept) {
    std::fill(entries_.data() + kept, entries_.data() + size, Entry{});
    mask_ = size - 1;
    stores_left_ = size < most_entries ? size * tuning::stores_per_late_entry : ~std::uint64_t{0};
  }

  struct alignas(16) Entry {
    Bitboard mover;
    Bitboard other;
  };

  std::size_t mask_;
  std::uint64_t stores_left_;
  std::array<Entry, most_entries> entries_;
};

}  // namespace claimeven::detail
