#pragma once

#include <gmock/gmock.h>

#include <string>

#include "claimeven/error.hpp"

namespace claimeven::testing {

/// Matches a callable that throws `Kind` with this code and these words in its message.
template <class Kind = Error>
auto fails_with(ErrorCode code, const std::string& words = "") {
  using ::testing::Property;
  return ::testing::Throws<Kind>(::testing::AllOf(
      Property(&Error::code, code), Property(&Error::what, ::testing::HasSubstr(words))));
}

}  // namespace claimeven::testing
