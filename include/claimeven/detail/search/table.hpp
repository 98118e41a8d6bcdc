// The transposition table.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/detail/search/key.hpp"
#include "claimeven/detail/search/tuning.hpp"
#include "claimeven/detail/system/pages.hpp"

namespace claimeven::detail {

/// A word that threads may read while another writes it. A wide one may then be read torn.
template <class Word>
class SharedWord {
 public:
  [[nodiscard]] CLAIMEVEN_INLINE Word load() const {
    if constexpr (halves == 1) {
      return halves_[0].load(std::memory_order_acquire);
    } else {
      return {halves_[0].load(std::memory_order_acquire),
              halves_[1].load(std::memory_order_acquire)};
    }
  }
  CLAIMEVEN_INLINE void store(WideBitboard word) {
    halves_[0].store(word.low, std::memory_order_release);
    if constexpr (halves == 2) halves_[1].store(word.high, std::memory_order_release);
  }

 private:
  static constexpr std::size_t halves = sizeof(Word) / 8;
  std::array<std::atomic<Bitboard>, halves> halves_;
};

/// Proven score ranges, shared by any number of threads.
///
/// An entry holds its whole key, so there is no false match, and a version counter guards each
/// bucket, so no entry is read torn. A reader or writer that meets a writer gives up instead of
/// waiting: the table may forget, but never errs.
///
/// Only the front of the memory is in use at first, so that a short search stays in the processor's
/// caches. The part in use grows with the search, up to the size given.
template <class Word>
class Table {
 public:
  explicit Table(std::size_t bytes);

  [[nodiscard]] CLAIMEVEN_INLINE static std::uint64_t hash(const Key<Word>& key) {
    return key.hash();
  }

  CLAIMEVEN_INLINE void prefetch([[maybe_unused]] std::uint64_t hash) const {
#if defined(__GNUC__)
    const Bucket& wanted = bucket(hash);
    __builtin_prefetch(&wanted);
    if constexpr (sizeof(Bucket) > 64) __builtin_prefetch(&wanted.version);
#endif
  }

  /// What is known of `key`, whose hash is `hash`.
  [[nodiscard]] CLAIMEVEN_INLINE Range find(const Key<Word>& key, std::uint64_t hash) const {
    const Bucket& from = bucket(hash);
    const std::uint32_t version = from.version.load(std::memory_order_acquire);
    std::uint32_t found = 0;
    for (std::size_t way = 0; way < ways; ++way) {
      found |= from.records[way].load(std::memory_order_acquire) & from.match_mask(way, key);
    }
    const bool intact = from.version.load(std::memory_order_relaxed) == (version & ~1U);
    return Record{found & all_if(intact) & all_if(Record{found}.ply() == key.ply)}.range();
  }

  /// Adds `range` to what is known of `key`. `nodes` is the work that it took to prove.
  CLAIMEVEN_INLINE void store(const Key<Word>& key, std::uint64_t hash, Range range,
                              std::uint64_t nodes) {
    insert(bucket(hash), key, range, static_cast<int>(std::bit_width(nodes)));
  }

  /// Grows the part in use to suit a search of `nodes` nodes. The entries then move in steps of
  /// well under a millisecond, which any thread may take at any time, also beside running searches.
  /// Until an entry has moved, it may not be found. move_some_entries() is false if none were left
  /// to move.
  void begin_to_make_room(std::uint64_t nodes);
  bool move_some_entries();

  /// Forgets everything and shrinks to the first size. Not safe beside running searches.
  void clear();

  [[nodiscard]] std::size_t bytes_in_use() const {
    return in_use_.load(std::memory_order_relaxed) * sizeof(Bucket);
  }

 private:
  static constexpr std::size_t ways = 3;
  static constexpr std::uint64_t buckets_in_step = 1024;

  /// A bucket's index comes from 32 bits of the hash.
  static constexpr std::uint64_t most_buckets = std::uint64_t{1} << 32;
  static_assert(tuning::first_table_bytes <= Pages::first_bytes);

  /// A mask in place of a branch, which would be mispredicted.
  static constexpr std::uint32_t all_if(bool condition) {
    return 0U - static_cast<std::uint32_t>(condition);
  }

  /// One byte each, from the top: work, ply, upper bound, lower bound. All zero knows nothing.
  struct Record {
    std::uint32_t bits;
    static_assert(2 * infinity <= 0xff && Rules::max_cells <= 0xff);

    static constexpr Record of(int work, int ply, Range range) {
      CLAIMEVEN_ASSERT(-infinity <= range.lower && range.upper <= infinity && work <= 64);
      return {static_cast<std::uint32_t>(work << 24 | ply << 16 | (infinity - range.upper) << 8 |
                                         (infinity + range.lower))};
    }
    [[nodiscard]] constexpr int byte(int index) const {
      return static_cast<int>((bits >> (8 * index)) & 0xff);
    }
    [[nodiscard]] constexpr int work() const { return byte(3); }
    [[nodiscard]] constexpr int ply() const { return byte(2); }
    [[nodiscard]] constexpr Range range() const { return {byte(0) - infinity, infinity - byte(1)}; }
  };

  /// One cache line, or two for wide keys. No two of its entries have the same key words.
  struct alignas(64) Bucket {
    std::array<SharedWord<Word>, ways> movers;
    std::array<SharedWord<Word>, ways> others;
    std::array<std::atomic<std::uint32_t>, ways> records;
    std::atomic<std::uint32_t> version;  ///< Odd while a writer is at work.

    /// All ones if the entry has the words of `key`, else zero.
    [[nodiscard]] CLAIMEVEN_INLINE std::uint32_t match_mask(std::size_t way,
                                                            const Key<Word>& key) const {
      return all_if(((movers[way].load() ^ key.mover) | (others[way].load() ^ key.other)) == 0);
    }
    CLAIMEVEN_INLINE bool try_lock() {
      std::uint32_t even = version.load(std::memory_order_relaxed) & ~1U;
      return version.compare_exchange_strong(even, even + 1, std::memory_order_acquire);
    }
    CLAIMEVEN_INLINE void unlock() {
      version.store(version.load(std::memory_order_relaxed) + 1, std::memory_order_release);
    }
    CLAIMEVEN_INLINE void write(std::size_t way, const Key<Word>& key, Record record) {
      movers[way].store(key.mover);
      others[way].store(key.other);
      records[way].store(record.bits, std::memory_order_release);
    }
  };
  static_assert(sizeof(Bucket) == 8 * sizeof(Word));
  static_assert(ways <= 4, "insert() keeps the way in two bits");

  [[nodiscard]] CLAIMEVEN_INLINE Bucket& bucket(std::uint64_t hash) const {
    return buckets_[((hash >> 32) * in_use_.load(std::memory_order_relaxed)) >> 32];
  }

  /// Takes the key's own entry, or else the one with the least work behind it.
  CLAIMEVEN_INLINE static void insert(Bucket& into, const Key<Word>& key, Range range, int work) {
    if (!into.try_lock()) return;
    std::uint32_t own = 0;
    std::uint32_t choice = ~0U;
    for (std::uint32_t way = 0; way < ways; ++way) {
      const std::uint32_t record = into.records[way].load(std::memory_order_relaxed);
      const std::uint32_t match = into.match_mask(way, key);
      own |= record & match;
      choice = std::min(choice, (((record >> 24) + 1) << 2 & ~match) | way);
    }
    const Record old{Record{own}.ply() == key.ply ? own : 0};
    into.write(choice & 3, key,
               Record::of(std::max(work, old.work()), key.ply, range & old.range()));
    into.unlock();
  }

  void move_entries(Bucket& from);

  std::uint64_t capacity_;  ///< In buckets, like in_use_.
  Pages pages_;
  Bucket* buckets_;
  std::atomic<std::uint64_t> in_use_;
  std::atomic<std::uint64_t> unmoved_ = 0;  ///< The buckets below this date from before a growth.
};

template <class Word>
Table<Word>::Table(std::size_t bytes)
    : capacity_(std::clamp<std::uint64_t>(bytes / sizeof(Bucket), 1, most_buckets)),
      pages_(static_cast<std::size_t>(capacity_) * sizeof(Bucket)),
      buckets_(static_cast<Bucket*>(pages_.data())),
      in_use_(0) {
  clear();
}

template <class Word>
void Table<Word>::clear() {
  pages_.clear(bytes_in_use());
  unmoved_ = 0;
  in_use_ = std::min<std::uint64_t>(capacity_, tuning::first_table_bytes / sizeof(Bucket));
}

template <class Word>
void Table<Word>::begin_to_make_room(std::uint64_t nodes) {
  std::uint64_t before = in_use_.load(std::memory_order_relaxed);
  std::uint64_t after = before;
  const std::uint64_t wanted =
      std::max(std::min(nodes / tuning::nodes_per_bucket, tuning::cached_buckets),
               nodes / tuning::nodes_per_uncached_bucket);
  while (after < capacity_ && after < wanted) {
    after = std::min(capacity_, after * tuning::table_growth);
  }
  if (after == before) return;
  // A table that cannot have the memory stays as it is.
  after = pages_.grow(static_cast<std::size_t>(after) * sizeof(Bucket)) / sizeof(Bucket);
  if (after > before && in_use_.compare_exchange_strong(before, after)) unmoved_ = before;
}

template <class Word>
bool Table<Word>::move_some_entries() {
  std::uint64_t end = unmoved_.load(std::memory_order_relaxed);
  std::uint64_t begin = 0;
  do {
    if (end == 0) return false;
    begin = end - std::min(end, buckets_in_step);
  } while (!unmoved_.compare_exchange_weak(end, begin));
  // An entry's index never falls as the table grows, so going down visits each entry once.
  while (end > begin) move_entries(buckets_[--end]);
  return true;
}

template <class Word>
void Table<Word>::move_entries(Bucket& from) {
  std::array<Key<Word>, ways> keys{};
  std::array<Record, ways> records{};
  if (!from.try_lock()) return;
  for (std::size_t way = 0; way < ways; ++way) {
    records[way] = {from.records[way].load(std::memory_order_relaxed)};
    keys[way] = {from.movers[way].load(), from.others[way].load(), records[way].ply()};
    from.write(way, Key<Word>{}, Record{});
  }
  from.unlock();
  for (std::size_t way = 0; way < ways; ++way) {
    if (records[way].bits == 0) continue;
    insert(bucket(keys[way].hash()), keys[way], records[way].range(), records[way].work());
  }
}

}  // namespace claimeven::detail
