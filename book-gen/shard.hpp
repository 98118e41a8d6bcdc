// The format of checkpoints and shards: a header, then runs of scores, each with its own checksum.
// docs/book.md gives the layout.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "claimeven/detail/system/bytes.hpp"
#include "plan.hpp"

namespace claimeven::book_gen {

/// What is known of one shard of a plan.
struct Shard {
  static constexpr std::size_t header_bytes = 44;
  static constexpr std::int8_t unsolved = -128;

  Plan plan;
  std::uint32_t number = 1;
  std::vector<std::int8_t> scores;  ///< One for each position of the shard.

  /// With nothing solved.
  Shard(const Plan& whole_plan, std::uint32_t own_number)
      : plan(whole_plan), number(own_number), scores(plan.size_of(number), unsolved) {}

  /// Reads the first header_bytes. Throws std::runtime_error.
  static Shard from_header(detail::ByteView header);

  /// Takes in every intact run among the bytes after the header. Gives the number of other bytes.
  std::size_t add_runs(detail::ByteView bytes);

  [[nodiscard]] std::size_t unsolved_count() const;

  [[nodiscard]] detail::Bytes header() const;

  /// The bytes that record the scores from `first` up to `last`, which are all solved.
  [[nodiscard]] detail::Bytes runs(std::size_t first, std::size_t last) const;
};

}  // namespace claimeven::book_gen
