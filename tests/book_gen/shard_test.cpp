#include "shard.hpp"

#include <gmock/gmock.h>

namespace claimeven::book_gen {
namespace {

Shard solved_shard(std::uint32_t number, std::uint32_t positions, const Rules& rules = {}) {
  Shard shard({{Board::from_moves("44", rules), 9}, 3, positions, 77}, number);
  for (std::size_t i = 0; i < shard.scores.size(); ++i)
    shard.scores[i] = static_cast<std::int8_t>(static_cast<int>(i % 31) - 15);
  return shard;
}

TEST(Shard, ReadsBackWhatItWrote) {
  for (const Rules& rules : {Rules(), Rules(7, 6, 5), Rules(9, 6)}) {
    const Shard written = solved_shard(2, 30'001, rules);
    Shard read = Shard::from_header(written.header());
    EXPECT_EQ(read.plan, written.plan);
    EXPECT_EQ(read.add_runs(written.runs(0, written.scores.size())), 0U);
    EXPECT_EQ(read.scores, written.scores);
  }
}

TEST(Shard, ATornWriteLosesOnlyItself) {
  const Shard written = solved_shard(1, 180);
  const detail::Bytes torn = written.runs(20, 40);
  for (std::size_t kept = 0; kept < torn.size(); ++kept) {
    detail::Bytes bytes = written.runs(0, 20);
    detail::append(bytes, std::span(torn).first(kept));
    detail::append(bytes, written.runs(30, 60));
    Shard read = Shard::from_header(written.header());
    EXPECT_EQ(read.add_runs(bytes), kept);
    std::vector<std::int8_t> expected = written.scores;
    std::fill_n(expected.begin() + 20, 10, Shard::unsolved);
    EXPECT_EQ(read.scores, expected);
  }
}

TEST(Shard, TakesNoRunFromAnotherShardOrOtherRules) {
  Shard read = Shard::from_header(solved_shard(1, 180).header());
  read.add_runs(solved_shard(2, 180).runs(0, 60));
  read.add_runs(solved_shard(1, 180, {7, 6, 5}).runs(0, 60));
  EXPECT_EQ(read.unsolved_count(), 60U);
}

TEST(Shard, RefusesEveryDamagedHeader) {
  const detail::Bytes header = solved_shard(1, 180).header();
  for (std::size_t at = 0; at < header.size(); ++at) {
    detail::Bytes changed = header;
    changed[at] ^= std::byte{4};
    EXPECT_THROW(Shard::from_header(changed), std::runtime_error) << at;
    EXPECT_THROW(Shard::from_header(std::span(header).first(at)), std::runtime_error) << at;
  }
}

}  // namespace
}  // namespace claimeven::book_gen
