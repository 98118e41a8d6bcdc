#include "notation/saved_numbers.hpp"

#include <array>
#include <bit>
#include <cstdint>
#include <limits>
#include <optional>

namespace claimeven::detail {
namespace {

/// A spreadsheet keeps this many digits, and puts zeros for the rest.
constexpr std::size_t spreadsheet_digits = 15;

struct Number {
  Text digits;        ///< All of them, without the point.
  std::size_t whole;  ///< How many stand before the point, once the exponent has moved it.
};

std::optional<Number> parse_number(TextView text) {
  const TextView whole = leading_digits(text);
  if (whole.empty() || whole.size() == text.size()) return std::nullopt;
  text.remove_prefix(whole.size());
  const char32_t point = text[0];
  TextView fraction;
  if (is_one_of(point, U".,")) {
    fraction = leading_digits(text.substr(1));
    text.remove_prefix(1 + fraction.size());
  }
  Number number{Text(whole) + Text(fraction), whole.size()};
  if (text.empty()) {
    // "1." and "1.4" number a move, and the 0 of "4453,0" may be a score.
    const bool saved = point == U'.' && number.digits.size() > 1 && trimmed(fraction, U"0").empty();
    return saved ? std::optional(number) : std::nullopt;
  }
  if (!text.starts_with(U"e+") || text.size() == 2 ||
      leading_digits(text.substr(2)) != text.substr(2)) {
    return std::nullopt;
  }
  number.whole += static_cast<std::size_t>(value_of(text.substr(2)));
  return number;
}

Remedy keep_as_text() { return {"keep the column as text"}; }

[[noreturn]] void refuse_rounded() {
  throw RoundedNumberError(ErrorCode::malformed_text,
                           "the moves were saved as a number and rounded, so digits are lost",
                           keep_as_text());
}

Precision precision_of(const Number& number) {
  if (number.whole > number.digits.size() || number.whole > spreadsheet_digits + 1)
    refuse_rounded();
  const TextView digits = TextView(number.digits).substr(0, number.whole);
  std::uint64_t value = 0;
  for (const char32_t digit : digits) value = value * 10 + (digit - U'0');
  const auto bits = static_cast<int>(std::bit_width(value));
  const int spare_bits = bits - std::numeric_limits<float>::digits;
  if (spare_bits <= 0) return Precision::any;
  // A float32 is often printed with the fewest digits that tell it from the next, and then zeros.
  if (bits > std::numeric_limits<double>::digits || digits.back() == U'0') refuse_rounded();
  return std::countr_zero(value) >= spare_bits ? Precision::single : Precision::beyond_single;
}

}  // namespace

void refuse_lost_zeros() {
  refuse_text("the moves were saved as a number, which loses leading zeros", keep_as_text());
}

std::pair<Text, Precision> digits_of_number(TextView text, Numbering numbering) {
  const bool zero_based = numbering == Numbering::zero_based;
  if (!zero_based && text.size() > spreadsheet_digits && leading_digits(text) == text &&
      text.find(U'0') == spreadsheet_digits && text.find_last_not_of(U'0') < spreadsheet_digits) {
    refuse_rounded();
  }
  const std::optional<Number> number = parse_number(text);
  if (!number || (zero_based && text == U"1.0") ||
      number->digits.find_first_not_of(U'0', number->whole) != npos) {
    return {Text(text), Precision::any};
  }
  const Precision precision = precision_of(*number);
  if (zero_based) refuse_lost_zeros();
  return {number->digits.substr(0, number->whole), precision};
}

bool is_missing_value(std::string_view text) {
  constexpr auto markers = std::to_array<std::string_view>(
      {"nan",     "-nan",    "na",        "n/a",    "<na>",   "nat",     "null",
       "none",    "nil",     "undefined", "\\n",    "inf",    "#n/a",    "#value!",
       "#div/0!", "#ref!",   "#num!",     "#name?", "#null!", "missing", "#spill!",
       "#calc!",  "#error!", "#nv",       "#n/d",   "#n/b",   "#wert!",  "#valeur!"});
  return std::ranges::any_of(markers, [&](std::string_view marker) {
    return std::ranges::equal(text, marker, [](char left, char right) {
      return to_lower(static_cast<unsigned char>(left)) == static_cast<char32_t>(right);
    });
  });
}

}  // namespace claimeven::detail
