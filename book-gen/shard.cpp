#include "shard.hpp"

#include <algorithm>
#include <stdexcept>

#include "claimeven/detail/book/format.hpp"
#include "jobs/journal.hpp"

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
static_assert(Shard::unsolved < -detail::book::most_symbols / 2, "it must be no score");

}  // namespace

Shard Shard::from_header(ByteView header) {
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
  const Plan plan{scope.value_or(Scope()), load<std::uint32_t>(&header[28]),
                  load<std::uint32_t>(&header[32]), load<std::uint32_t>(&header[36])};
  const auto number = load<std::uint32_t>(&header[24]);
  if (detail::is_sealed(header.first(header_bytes)) && scope &&
      scope->depth <= greatest_depth(scope->root) && number >= 1 && number <= plan.shards &&
      plan.shards <= Plan::most_shards && plan.positions <= most_positions) {
    Shard shard(plan, number);
    if (std::ranges::equal(shard.header(), header.first(header_bytes))) return shard;
  }
  throw std::runtime_error("it is damaged: its header does not check");
}

std::size_t Shard::add_runs(ByteView bytes) {
  const Bytes own_header = header();
  return detail::scan_records(bytes, [&](ByteView run) -> std::size_t {
    if (run.size() <= run_overhead) return 0;
    const std::size_t first = load<std::uint32_t>(run.data());
    const std::size_t length = load<std::uint16_t>(&run[4]);
    const bool intact =
        length >= 1 &&
        length <= std::min({longest_run, run.size() - run_overhead, scores.size()}) &&
        first <= scores.size() - length &&
        load<std::uint32_t>(&run[6 + length]) ==
            detail::record_checksum(run.first(6 + length), own_header);
    if (!intact) return 0;
    for (std::size_t i = 0; i < length; ++i) {
      const auto score = static_cast<std::int8_t>(run[6 + i]);
      if (std::abs(score) <= detail::book::top_score(plan.rules())) scores[first + i] = score;
    }
    return run_overhead + length;
  });
}

std::size_t Shard::unsolved_count() const {
  return static_cast<std::size_t>(std::ranges::count(scores, unsolved));
}

Bytes Shard::header() const {
  Bytes bytes;
  append(bytes, detail::bytes_of(magic));
  plan.scope.append_to(bytes);
  for (const std::uint32_t field : {number, plan.shards, plan.positions, plan.fingerprint})
    append<std::uint32_t>(bytes, field);
  detail::seal(bytes);
  return bytes;
}

Bytes Shard::runs(std::size_t first, std::size_t last) const {
  Bytes bytes;
  for (; first < last; first += longest_run) {
    const std::size_t length = std::min(longest_run, last - first);
    Bytes run;
    append<std::uint32_t>(run, first);
    append<std::uint16_t>(run, length);
    append(run, std::as_bytes(std::span(scores).subspan(first, length)));
    append<std::uint32_t>(run, detail::record_checksum(run, header()));
    append(bytes, run);
  }
  return bytes;
}

}  // namespace claimeven::book_gen
