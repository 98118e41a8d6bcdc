// Boards that can be enumerated whole. Suites named Slow* run in scripts/test slow.

#include <gmock/gmock.h>

#include "checker.hpp"

namespace claimeven::testing {
namespace {

using ::testing::IsEmpty;
using ::testing::IsSubsetOf;

/// Gives the checker, after it has checked every position.
std::unique_ptr<Checker> check_all(const Rules& rules, Family family, std::size_t positions) {
  std::unique_ptr<Checker> checker = Checker::make(rules, family);
  EXPECT_EQ(checker->check_all_after({}), 0);
  EXPECT_EQ(checker->checked(), positions);
  return checker;
}

TEST(EveryPosition, Of4x4) {
  for (const Family family : {Family::own, Family::wide, Family::any}) {
    check_all({4, 4}, family, 161'029);
  }
}

TEST(EveryPosition, Of4x5) {
  EXPECT_THAT(check_all({4, 5}, Family::own, 1'706'255)->unused_rules(), IsEmpty());
}

TEST(EveryPosition, Of5x4) {
  EXPECT_THAT(check_all({5, 4}, Family::own, 3'945'711)->unused_rules(), IsEmpty());
}

TEST(EveryPosition, Of4x5InTwoWords) {
  EXPECT_THAT(check_all({4, 5}, Family::wide, 1'706'255)->unused_rules(), IsEmpty());
}

TEST(SlowEveryPosition, Of5x4InTwoWords) {
  for (const Family family : {Family::wide, Family::any}) {
    EXPECT_THAT(check_all({5, 4}, family, 3'945'711)->unused_rules(), IsEmpty());
  }
}

TEST(EveryPosition, WithLinesOfThree) {
  for (const Rules rules : {Rules(4, 4, 3), Rules(4, 5, 3), Rules(5, 4, 3)}) {
    for (const Family family : {Family::own, Family::any}) {
      const auto checker = Checker::make(rules, family);
      EXPECT_GT(checker->check_all_after({}), 0) << to_string(rules);
      if (rules.cells() > 16) {
        EXPECT_THAT(checker->unused_rules(), IsSubsetOf({"link"})) << to_string(rules);
      }
    }
  }
}

TEST(EveryPosition, WhereNoLineFits) {
  EXPECT_EQ(Checker::make({4, 4, 6})->check_all_after({}), 0);
}

}  // namespace
}  // namespace claimeven::testing
