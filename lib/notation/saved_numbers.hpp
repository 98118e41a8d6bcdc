// Moves that a spreadsheet or a data frame has taken for a number.
#pragma once

#include <utility>

#include "claimeven/notation.hpp"
#include "notation/characters.hpp"

namespace claimeven::detail {

/// A number that was moves, before it lost digits.
class RoundedNumberError : public ParseError {
 public:
  using ParseError::ParseError;
};

/// A float32 keeps 24 bits of a number. A longer one that it could hold may have been rounded.
enum class Precision { any, single, beyond_single };

/// For moves that count from 0.
[[noreturn]] void refuse_lost_zeros();

/// "4453" for "4453.0" or "4.453e+03", and any other text in lower case as it is. Throws ParseError
/// where digits have been lost.
std::pair<Text, Precision> digits_of_number(TextView text, Numbering numbering);

/// NaN, #N/A, null and the like.
bool is_missing_value(std::string_view text);

}  // namespace claimeven::detail
