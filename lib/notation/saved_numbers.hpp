// Moves that a spreadsheet or a data frame has taken for a number.
#pragma once

#include "claimeven/notation.hpp"
#include "notation/characters.hpp"

namespace claimeven::detail {

/// A number that was moves, before it lost digits.
class RoundedNumberError : public ParseError {
 public:
  using ParseError::ParseError;
};

/// `culprit` rounds numbers in this way: "a spreadsheet".
[[noreturn]] void refuse_rounded(const std::string& culprit);

/// For moves that count from 0.
[[noreturn]] void refuse_lost_zeros();

/// "4453" for "4453.0" or "4.453e+03", and any other text in lower case as it is. Throws ParseError
/// where digits have been lost, or may have been.
Text digits_of_number(TextView text, Numbering numbering);

/// NaN, #N/A, null and the like.
bool is_missing_value(std::string_view text);

}  // namespace claimeven::detail
