#include "claimeven/detail/search/table.hpp"

#include <algorithm>

#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {
namespace {

/// A bucket's index comes from 32 bits of the hash.
constexpr std::uint64_t most_buckets = std::uint64_t{1} << 32;

constexpr std::uint64_t buckets_in_step = 1024;

static_assert(tuning::first_table_bytes <= Pages::first_bytes);

}  // namespace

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
  while (after < capacity_ && after < nodes / tuning::nodes_per_bucket) {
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

template class Table<Bitboard>;
template class Table<WideBitboard>;

}  // namespace claimeven::detail
