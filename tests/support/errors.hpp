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

/// Matches a callable that throws `Kind` with this code, and names this option as the remedy.
template <class Kind = Error>
auto asks_for(ErrorCode code, Remedy::Option option,
              const std::vector<Remedy::Value>& values = {Remedy::Value()}) {
  using ::testing::AllOf;
  using ::testing::Field;
  using ::testing::Property;
  const auto remedy = AllOf(Field(&Remedy::option, option), Field(&Remedy::values, values));
  return ::testing::Throws<Kind>(
      AllOf(Property(&Error::code, code), Property(&Error::remedy, ::testing::Optional(remedy))));
}

}  // namespace claimeven::testing
