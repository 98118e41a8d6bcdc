// Boards that can be enumerated whole. Suites named Slow* run in scripts/test-slow.

#include "checker.hpp"

namespace claimeven::testing {
namespace {

TEST(EveryPosition, Of4x4) {
  Checker<Geometry<4, 4>> checker;
  EXPECT_EQ(checker.check_all_after({}), 0);
  EXPECT_EQ(checker.checked(), 161'029U);
}

TEST(EveryPosition, Of4x5) {
  Checker<Geometry<4, 5>> checker;
  EXPECT_EQ(checker.check_all_after({}), 0);
  expect_every_rule_used(checker);
}

TEST(EveryPosition, Of5x4) {
  Checker<Geometry<5, 4>> checker;
  EXPECT_EQ(checker.check_all_after({}), 0);
  EXPECT_EQ(checker.checked(), 3'945'711U);
  expect_every_rule_used(checker);
}

}  // namespace
}  // namespace claimeven::testing
