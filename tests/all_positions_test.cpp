#include "claimeven/all_positions.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <unordered_set>

#include "claimeven/detail/rules/quiet.hpp"
#include "support/reference.hpp"

namespace claimeven {
namespace {

using testing::PlainBoard;
using Boards = std::unordered_set<Board>;

Boards listed(int ply, const Rules& rules, const ListOptions& options = {}) {
  Boards boards;
  AllPositions list(ply, rules, options);
  while (const std::optional<Board> board = list.next()) EXPECT_TRUE(boards.insert(*board).second);
  EXPECT_FALSE(list.next());
  return boards;
}

/// Each position of a ply in both forms, found breadth first by the plain rules.
using Layer = PlainBoard::Map<std::pair<PlainBoard, Board>>;

Layer layer_at(int ply, const Rules& rules) {
  Layer layer;
  if (ply == 0) {
    layer.try_emplace(0, PlainBoard({}, rules), Board(rules));
    return layer;
  }
  for (const auto& [id, parent] : layer_at(ply - 1, rules)) {
    for (int column = 0; column < rules.columns(); ++column) {
      if (!parent.first.can_play(column)) continue;
      const PlainBoard child = parent.first.after(column);
      layer.try_emplace(child.id(), child, parent.second.after(column));
    }
  }
  return layer;
}

TEST(AllPositions, HasThePublishedCounts) {
  constexpr std::array totals{1, 7, 49, 238, 1120, 4263, 16422, 54859, 184275, 558186, 1662623};
  constexpr std::array finished{0, 0, 0, 0, 0, 0, 0, 728, 1892, 19412, 44225};
  for (int ply = 0; ply < std::ssize(totals); ++ply) {
    std::pair<int, int> counts;
    AllPositions list(ply);
    while (const std::optional<Board> board = list.next()) {
      ++counts.first;
      counts.second += board->is_over() ? 1 : 0;
    }
    EXPECT_EQ(counts, std::pair(totals[ply], finished[ply])) << ply;
  }
}

TEST(AllPositions, AgreesWithThePlainRules) {
  for (const auto& [ply, rules] : {std::pair{0, Rules()},
                                   {7, Rules()},
                                   {11, Rules(4, 4)},
                                   {16, Rules(4, 4)},
                                   {13, Rules(4, 4, 3)},
                                   {8, Rules(5, 5, 3)},
                                   {4, Rules(16, 7)},
                                   {5, Rules(10, 10, 3)}}) {
    Boards all;
    Boards unfinished;
    for (const auto& [id, both] : layer_at(ply, rules)) {
      all.insert(both.second);
      if (!both.first.over()) unfinished.insert(both.second);
    }
    EXPECT_TRUE(listed(ply, rules) == all) << to_string(rules) << " at ply " << ply;
    EXPECT_TRUE(listed(ply, rules, {.finished = false}) == unfinished) << to_string(rules);

    const Boards halves = listed(ply, rules, {.mirrors = false});
    EXPECT_TRUE(std::ranges::all_of(all, [&](const Board& board) {
      const Board image = board.mirrored();
      return halves.count(board) + halves.count(image) == (image == board ? 2 : 1);
    })) << to_string(rules);
  }
}

TEST(AllPositions, BeginsAtOnceOnALatePly) {
  for (const auto& [ply, rules] : {std::pair{30, Rules()}, {42, Rules()}, {70, Rules(10, 10, 5)}}) {
    int reports = 0;
    AllPositions list(ply, rules, {.on_progress = [&] { ASSERT_LT(++reports, 1000); }});
    for (int index = 0; index < 10; ++index) {
      EXPECT_EQ(list.next().value_or(Board(rules)).ply(), ply);
    }
  }
}

TEST(AllPositions, GoesOnAfterAnInterruption) {
  struct Interruption {};
  AllPositions list(6, {}, {.on_progress = [] { throw Interruption{}; }});
  int count = 0;
  int interruptions = 0;
  for (bool more = true; more;) {
    try {
      more = list.next().has_value();
      count += more ? 1 : 0;
    } catch (const Interruption&) {
      ++interruptions;
    }
  }
  EXPECT_EQ(count, 16422);
  EXPECT_GT(interruptions, 0);
}

TEST(AllPositions, RefusesAPlyOffTheBoard) {
  EXPECT_THROW(AllPositions{-1}, Error);
  EXPECT_THROW(AllPositions(17, Rules(4, 4)), Error);
}

TEST(Quiet, MeansNoWinAndNoBlock) {
  EXPECT_TRUE(detail::is_quiet(Board::from_moves("4455", Rules())));
  EXPECT_FALSE(detail::is_quiet(Board::from_moves("12121", Rules())));
  EXPECT_FALSE(detail::is_quiet(Board::from_moves("121317", Rules())));
  EXPECT_FALSE(detail::is_quiet(Board::from_moves("1212121", Rules())));
  EXPECT_TRUE(detail::is_quiet(Board::from_moves("12121", Rules(7, 6, 5))));
}

}  // namespace
}  // namespace claimeven
