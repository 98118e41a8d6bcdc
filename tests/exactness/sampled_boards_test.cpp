// Larger boards, by sample. Suites named Slow* run in scripts/test-slow.

#include "checker.hpp"

namespace claimeven::testing {
namespace {

template <class G>
class Sampled : public ::testing::Test {};
template <class G>
class SlowSampled : public ::testing::Test {};

// 8x7 uses every bit of the layout.
using Boards =
    ::testing::Types<Geometry<5, 5>, Geometry<6, 4>, Geometry<6, 5>, Standard, Geometry<8, 7>>;
TYPED_TEST_SUITE(Sampled, Boards, );
TYPED_TEST_SUITE(SlowSampled, Boards, );

TYPED_TEST(Sampled, EndingsAgreeWithMinimax) {
  Checker<TypeParam> checker;
  checker.check_endings(12, 500'000);
  expect_every_rule_used(checker);
}

TYPED_TEST(Sampled, MiddleGamesAgreeWithAlphaBeta) {
  Checker<TypeParam> checker;
  checker.check_samples(TypeParam::cells - 21, TypeParam::cells - 14, 300);
  EXPECT_EQ(checker.checked(), 300U);
}

TYPED_TEST(SlowSampled, EndingsAgreeWithMinimax) {
  Checker<TypeParam> checker;
  checker.check_endings(11, 5'000'000);
  checker.check_endings(15, 15'000'000);
  expect_every_rule_used(checker);
}

TYPED_TEST(SlowSampled, MiddleGamesAgreeWithAlphaBeta) {
  Checker<TypeParam> checker;
  checker.check_samples(TypeParam::cells - 23, TypeParam::cells - 14, 10'000);
  EXPECT_EQ(checker.checked(), 10'000U);
}

}  // namespace
}  // namespace claimeven::testing
