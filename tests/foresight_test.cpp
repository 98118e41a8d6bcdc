// The parts of the search that steer it by what it has met, and by the network.

#include <gtest/gtest.h>

#include "claimeven/detail/search/family_engine.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "claimeven/detail/solver/targets.hpp"
#include "jobs/engine_access.hpp"

namespace claimeven::detail {
namespace {

class Foresight : public ::testing::Test {
 protected:
  /// For the first player, who has just moved and needs a win.
  [[nodiscard]] int gain() const {
    auto& table = static_cast<FamilyEngine<StandardGeometry>&>(*engine_).table();
    const auto node = make_node(standard_geometry, Unchecked::stones(board_));
    return portable::foresee(standard_geometry, table, node, 1);
  }
  void note(const Board& board, Range range) { remember(*engine_, board, range, 1); }

  const std::unique_ptr<Engine> engine_ = make_engine({}, 1 << 20);
  const Board board_ = Board::from_moves("215", {});
};

TEST_F(Foresight, CountsRepliesThatAreProvenOrOneMoveFromIt) {
  EXPECT_EQ(gain(), 0);
  note(board_.after(0), {1, infinity});
  EXPECT_EQ(gain(), tuning::foresight_weight / 7);
  note(board_.after(3).after(3), {-infinity, -1});
  note(board_.after(5).after(5), {-infinity, 0});
  EXPECT_EQ(gain(), tuning::foresight_weight * 2 / 7);
  for (const int column : board_.legal_moves()) note(board_.after(column), {1, infinity});
  EXPECT_GT(gain(), 10 * tuning::foresight_weight);
}

TEST_F(Foresight, ShunsAMoveWithAReplyThatHasNoAnswer) {
  const Board replied = board_.after(3);
  for (const int column : replied.legal_moves()) {
    EXPECT_EQ(gain(), 0);
    note(replied.after(column), {0, infinity});
  }
  EXPECT_LT(gain(), -10 * tuning::foresight_weight);
}

TEST(RecentWork, FollowsTheNodesOfEachPly) {
  RecentWork<8> work;
  EXPECT_EQ(work.at(3, 7), 7);
  work.record(3, 1000);
  EXPECT_GE(work.at(3, 0), tuning::outcome_work);
  EXPECT_EQ(work.at(4, 0), 0);
  for (int i = 0; i < 50; ++i) work.record(3, 0);
  EXPECT_LT(work.at(3, tuning::outcome_work), tuning::network_work);
}

TEST(Odds, FollowForcedMovesForBothSides) {
  const auto odds = [](const char* moves) {
    return odds_to_win({}, {}, Unchecked::stones(Board::from_moves(moves, {})));
  };
  EXPECT_EQ(odds("44553"), -surest_odds);
  EXPECT_EQ(odds("12121"), -odds("121211"));
  EXPECT_NE(odds("12121"), 0);
}

TEST(Targets, BeginOnTheLikelierSideAndStayWithinTheRange) {
  const Position lost = Position::from_moves("41414");
  EXPECT_LT(Targets({}, lost).next({-9, 9}), 0);
  EXPECT_EQ(Targets({}, lost).next({-9, 9}, /*weak=*/true), 0);
  Targets targets({}, Position::from_moves("41"));
  EXPECT_GT(targets.next({-9, 9}), 1);
  for (int lower = -19; lower < 19; ++lower) {
    for (int upper = lower + 1; upper <= 19; ++upper) {
      const int target = targets.next({lower, upper});
      EXPECT_TRUE(lower < target && target <= upper) << lower << ' ' << upper;
    }
  }
}

}  // namespace
}  // namespace claimeven::detail
