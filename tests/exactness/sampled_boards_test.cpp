// Larger boards, by sample. Suites named Slow* run in scripts/test-slow.

#include <gmock/gmock.h>

#include "checker.hpp"

namespace claimeven {

void PrintTo(const Rules& rules, std::ostream* out) { *out << to_string(rules); }

namespace testing {
namespace {

class Sampled : public ::testing::TestWithParam<Rules> {};
class SlowSampled : public Sampled {};

// Each family and line length, odd heights, and the boards that use the last bit of their words.
const auto boards = ::testing::ValuesIn(std::vector<Rules>{
    {7, 6},                                                                          // standard
    {5, 5},    {6, 5},    {8, 7},     {9, 5},      {9, 6},     {12, 4},    {4, 15},  // narrow
    {13, 4},   {10, 6},   {9, 7},     {8, 8},      {16, 7},    {7, 15},    {8, 15},  // wide
    {10, 10},  {11, 10},                                                             //
    {7, 6, 3}, {4, 9, 3}, {10, 6, 3}, {16, 4, 3},                                    // any
    {6, 5, 5}, {9, 6, 5}, {16, 7, 5}, {10, 10, 5}, {7, 15, 6}, {12, 7, 6}, {7, 6, 6}});

std::string name_of(const ::testing::TestParamInfo<Rules>& info) {
  const Rules& rules = info.param;
  return std::to_string(rules.columns()) + 'x' + std::to_string(rules.rows()) + '_' +
         std::to_string(rules.connect());
}

INSTANTIATE_TEST_SUITE_P(, Sampled, boards, name_of);
INSTANTIATE_TEST_SUITE_P(, SlowSampled, boards, name_of);

/// A board with lines of three never fills up, so all its samples are early, and soon decided.
void check(const Rules& rules, int endings, int most_empty, int samples) {
  const auto checker = Checker::make(rules);
  checker->check_samples(rules.connect() == 3 ? rules.cells() - 14 : 12,
                         rules.connect() == 3 ? rules.cells() - 4 : most_empty, samples);
  EXPECT_EQ(checker->checked(), samples);
  if (rules.connect() == 3) return;
  checker->check_endings(11, endings);
  // Long lines are too rare on a crowded board for every rule to meet one.
  if (rules.connect() == 4 && rules.columns() > 4) {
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
}  // namespace testing
}  // namespace claimeven
