// Larger boards, by sample. Suites named Slow* run in scripts/test slow.

#include <gmock/gmock.h>

#include "checker.hpp"
#include "support/boards.hpp"

namespace claimeven::testing {
namespace {

class Sampled : public ::testing::TestWithParam<Rules> {};
class SlowSampled : public Sampled {};

INSTANTIATE_TEST_SUITE_P(, Sampled, ::testing::ValuesIn(varied_rules()), test_name_of);
INSTANTIATE_TEST_SUITE_P(, SlowSampled, ::testing::ValuesIn(varied_rules()), test_name_of);

/// A board with lines of three never fills up, so all its samples are early, and soon decided.
void check(const Rules& rules, int endings, int most_empty, int samples) {
  const auto checker = Checker::make(rules);
  checker->check_samples(rules.connect() == 3 ? rules.cells() - 14 : 12,
                         rules.connect() == 3 ? rules.cells() - 4 : most_empty, samples);
  EXPECT_EQ(checker->checked(), samples);
  if (rules.connect() == 3) return;
  // Aftereven is rare on a crowded board, so the check goes on until each rule has had its turn.
  // Long lines are too rare there for every rule to meet one.
  const bool needs_all_rules = rules.connect() == 4 && rules.columns() > 4;
  checker->check_endings(11, endings);
  for (int more = 0; needs_all_rules && more < 1000 && !checker->unused_rules().empty(); ++more) {
    checker->check_samples(10, 14, 100);
  }
  if (needs_all_rules) {
    EXPECT_THAT(checker->unused_rules(), ::testing::IsEmpty());
  }
}

TEST_P(Sampled, AgreesWithBruteForce) {
  check(GetParam(), GetParam() == Rules() ? 500'000 : 100'000, 17, 60);
}

TEST_P(SlowSampled, AgreesWithBruteForce) {
  const bool standard = GetParam() == Rules();
  check(GetParam(), standard ? 15'000'000 : 1'500'000, standard ? 23 : 19, standard ? 10'000 : 500);
}

}  // namespace
}  // namespace claimeven::testing
