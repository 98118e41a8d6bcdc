#include "journal.hpp"

#include <algorithm>
#include <stdexcept>

#include "claimeven/detail/book/format.hpp"

namespace claimeven::book_gen {
namespace {

using detail::append;
using detail::Bytes;
using detail::ByteView;
using detail::load;

constexpr std::string_view magic = "CLMVWORK";

/// A run is its first index, its length, its scores and a checksum.
constexpr std::size_t run_overhead = 4 + 2 + 4;
constexpr std::size_t longest_run = 4096;
static_assert(longest_run <= UINT16_MAX, "a run's length takes two bytes");
static_assert(Journal::unsolved < -detail::book::most_symbols / 2, "it must be no score");

/// A run's checksum also covers the header's, so a run of another shard or job never passes.
std::uint32_t run_checksum(ByteView run, ByteView header) {
  return detail::crc32(run) ^ load<std::uint32_t>(&header[Journal::header_bytes - 4]);
}

}  // namespace

Journal Journal::from_header(ByteView header) {
  if (header.size() < magic.size() ||
      !std::ranges::equal(header.first(magic.size()), detail::bytes_of(magic))) {
    throw std::runtime_error("it is not a shard or a checkpoint");
  }
  if (header.size() < header_bytes)
    throw std::runtime_error("it is damaged: its header is truncated");
  if (load<std::uint32_t>(&header[8]) > detail::book::newest_version) {
    throw std::runtime_error("it has format version " +
                             std::to_string(load<std::uint32_t>(&header[8])) +
                             ", and needs a newer claimeven-book");
  }
  const std::optional<Scope> scope = Scope::read(header);
  const Job job{scope.value_or(Scope()), load<std::uint32_t>(&header[28]),
                load<std::uint32_t>(&header[32]), load<std::uint32_t>(&header[36])};
  const auto shard = load<std::uint32_t>(&header[24]);
  if (detail::is_sealed(header.first(header_bytes)) && scope &&
      scope->depth <= greatest_depth(scope->root) && shard >= 1 && shard <= job.shards &&
      job.shards <= Job::most_shards && job.positions <= most_positions) {
    Journal journal(job, shard);
    if (std::ranges::equal(journal.header(), header.first(header_bytes))) return journal;
  }
  throw std::runtime_error("it is damaged: its header does not check");
}

std::size_t Journal::add_runs(ByteView bytes) {
  const Bytes own_header = header();
  std::size_t skipped = 0;
  while (bytes.size() > run_overhead) {
    const std::size_t first = load<std::uint32_t>(bytes.data());
    const std::size_t length = load<std::uint16_t>(&bytes[4]);
    const bool intact =
        length >= 1 &&
        length <= std::min({longest_run, bytes.size() - run_overhead, scores.size()}) &&
        first <= scores.size() - length &&
        load<std::uint32_t>(&bytes[6 + length]) ==
            run_checksum(bytes.first(6 + length), own_header);
    // A write that was cut short leaves rubbish, and the next attempt's runs follow that.
    if (!intact) {
      ++skipped;
      bytes = bytes.subspan(1);
      continue;
    }
    for (std::size_t i = 0; i < length; ++i) {
      const auto score = static_cast<std::int8_t>(bytes[6 + i]);
      if (std::abs(score) <= detail::book::top_score(job.rules())) scores[first + i] = score;
    }
    bytes = bytes.subspan(run_overhead + length);
  }
  return skipped + bytes.size();
}

std::size_t Journal::unsolved_count() const {
  return static_cast<std::size_t>(std::ranges::count(scores, unsolved));
}

Bytes Journal::header() const {
  Bytes bytes;
  append(bytes, detail::bytes_of(magic));
  job.scope.append_to(bytes);
  for (const std::uint32_t field : {shard, job.shards, job.positions, job.fingerprint})
    append<std::uint32_t>(bytes, field);
  detail::seal(bytes);
  return bytes;
}

Bytes Journal::runs(std::size_t first, std::size_t last) const {
  Bytes bytes;
  for (; first < last; first += longest_run) {
    const std::size_t length = std::min(longest_run, last - first);
    Bytes run;
    append<std::uint32_t>(run, first);
    append<std::uint16_t>(run, length);
    append(run, std::as_bytes(std::span(scores).subspan(first, length)));
    append<std::uint32_t>(run, run_checksum(run, header()));
    append(bytes, run);
  }
  return bytes;
}

}  // namespace claimeven::book_gen
