// The table for the end of the game.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "claimeven/detail/rules/families.hpp"
#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/detail/search/key.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// A key's words, and its bounds as a byte each, by their distance from the widest range. All zero
/// knows nothing.
template <class G>
struct LateEntry {
  using Word = typename G::Word;
  static_assert(2 * infinity <= 0xff);

  Word mover;
  Word other;
  std::uint8_t raised;
  std::uint8_t lowered;

  CLAIMEVEN_INLINE static LateEntry of(const Key<Word>& key, int raised, int lowered) {
    return {key.mover, key.other, static_cast<std::uint8_t>(raised),
            static_cast<std::uint8_t>(lowered)};
  }
  [[nodiscard]] CLAIMEVEN_INLINE bool matches(const Key<Word>& key) const {
    return ((mover ^ key.mover) | (other ^ key.other)) == 0;
  }
  [[nodiscard]] CLAIMEVEN_INLINE int lower_raised_by() const { return raised; }
  [[nodiscard]] CLAIMEVEN_INLINE int upper_lowered_by() const { return lowered; }
};

/// The standard board leaves the words' top bytes free for the bounds.
template <>
struct alignas(16) LateEntry<StandardGeometry> {
  static_assert(Standard::columns < 8);

  Bitboard mover;
  Bitboard other;

  CLAIMEVEN_INLINE static LateEntry of(const Key<Bitboard>& key, int raised, int lowered) {
    return {key.mover | static_cast<Bitboard>(raised) << 56,
            key.other | static_cast<Bitboard>(lowered) << 56};
  }
  [[nodiscard]] CLAIMEVEN_INLINE bool matches(const Key<Bitboard>& key) const {
    return (((mover ^ key.mover) | (other ^ key.other)) << 8) == 0;
  }
  [[nodiscard]] CLAIMEVEN_INLINE int lower_raised_by() const {
    return static_cast<int>(mover >> 56);
  }
  [[nodiscard]] CLAIMEVEN_INLINE int upper_lowered_by() const {
    return static_cast<int>(other >> 56);
  }
};

/// One thread's own table for late positions. These are most of a search, and recur soon or not at
/// all, so a table that fits in the core's cache and always overwrites serves them better than a
/// trip to main memory. It has the interface of Table.
///
/// An entry holds the whole key. The ply is added to the index, so equal words in one place mean an
/// equal ply.
///
/// Touching all its memory takes as long as a thousand nodes, so only the front is in use at first.
template <class G>
class LateTable {
 public:
  using Word = typename G::Word;

  // NOLINTNEXTLINE(*-member-init): use() zeroes the entries that come into use.
  LateTable() { clear(); }

  [[nodiscard]] CLAIMEVEN_INLINE static std::uint64_t hash(const Key<Word>& key) {
    // A product loses most of what a word's top bits tell, which only the standard board leaves
    // free.
    const std::uint64_t mixed = is_standard<G> ? folded(key.mover) * 0x9e3779b97f4a7c15 +
                                                     folded(key.other) * 0xc2b2ae3d27d4eb4f
                                               : Key<Word>{key.mover, key.other, 0}.hash();
    return (mixed >> (64 - tuning::late_table_bits)) + static_cast<std::uint64_t>(key.ply);
  }

  CLAIMEVEN_INLINE static void prefetch(std::uint64_t /*hash*/) {}

  [[nodiscard]] CLAIMEVEN_INLINE Range find(const Key<Word>& key, std::uint64_t hash) const {
    const Entry& entry = entries_[hash & mask_];
    const int keep = -static_cast<int>(entry.matches(key));
    return {(entry.lower_raised_by() & keep) - infinity,
            infinity - (entry.upper_lowered_by() & keep)};
  }

  CLAIMEVEN_INLINE void store(const Key<Word>& key, std::uint64_t hash, Range range,
                              std::uint64_t /*nodes*/) {
    if (--stores_left_ == 0)
      use(std::min(most_entries, (mask_ + 1) * tuning::table_growth), mask_ + 1);
    range = range & find(key, hash);
    entries_[hash & mask_] = Entry::of(key, infinity + range.lower, infinity - range.upper);
  }

  void clear() { use(first_entries, 0); }

 private:
  using Entry = LateEntry<G>;
  static constexpr std::size_t first_entries = std::size_t{1} << tuning::first_late_table_bits;
  static_assert(first_entries > G::max_cells);
  static constexpr std::size_t most_entries =
      (std::size_t{1} << tuning::late_table_bits) / (sizeof(Word) / 8);

  /// Takes `size` entries into use, of which the first `kept` stay as they are. A kept entry's
  /// place still tells its ply, as even the first size exceeds every ply.
  void use(std::size_t size, std::size_t kept) {
    std::fill(entries_.data() + kept, entries_.data() + size, Entry{});
    mask_ = size - 1;
    stores_left_ = size < most_entries ? size * tuning::stores_per_late_entry : ~std::uint64_t{0};
  }

  std::size_t mask_;
  std::uint64_t stores_left_;
  std::array<Entry, most_entries> entries_;
};

}  // namespace claimeven::detail
