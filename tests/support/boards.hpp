// The boards that seeded tests run on.
#pragma once

#include <gtest/gtest.h>

#include <ostream>
#include <string>
#include <vector>

#include "claimeven/rules.hpp"

namespace claimeven {

inline void PrintTo(const Rules& rules, std::ostream* out) { *out << to_string(rules); }

namespace testing {

/// Each family and line length, odd heights, and the boards that use the last bit of their words.
inline std::vector<Rules> varied_rules() {
  const std::vector<std::vector<Rules>> families{
      {{7, 6}},
      {{5, 5}, {6, 5}, {8, 7}, {9, 5}, {9, 6}, {12, 4}, {4, 15}, {13, 4}, {5, 12}},
      {{14, 4}, {10, 6}, {9, 7}, {8, 8}, {16, 7}, {7, 15}, {8, 15}, {10, 10}, {11, 10}},
      {{7, 6, 3}, {4, 9, 3}, {10, 6, 3}, {16, 4, 3}},
      {{6, 5, 5}, {9, 6, 5}, {16, 7, 5}, {10, 10, 5}},
      {{7, 15, 6}, {12, 7, 6}, {7, 6, 6}}};
  std::vector<Rules> all;
  for (const std::vector<Rules>& some : families) all.insert(all.end(), some.begin(), some.end());
  return all;
}

inline std::string test_name_of(const ::testing::TestParamInfo<Rules>& info) {
  const Rules& rules = info.param;
  return std::to_string(rules.columns()) + 'x' + std::to_string(rules.rows()) + '_' +
         std::to_string(rules.connect());
}

}  // namespace testing
}  // namespace claimeven
