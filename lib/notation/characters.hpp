// Text as characters, for the parsers.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <string>
#include <string_view>

#include "claimeven/error.hpp"

namespace claimeven::detail {

using Text = std::u32string;
using TextView = std::u32string_view;

inline constexpr std::size_t npos = TextView::npos;
inline constexpr TextView all_digits = U"0123456789";

/// UTF-8 as code points, with look-alikes made plain: any blank but a tab is a space, any line end
/// a newline, any dash a hyphen, full-width forms are ASCII, and invisible marks and a terminal's
/// colours are dropped. Throws ParseError past max_text_bytes.
Text plain_characters(std::string_view text);

/// The same as UTF-8.
std::string plain_text(std::string_view text);

/// For a message: 'x' if it is visible ASCII, else its code point.
std::string describe(char32_t character);

/// Throws a ParseError for malformed text.
[[noreturn]] void refuse_text(const std::string& cause, std::optional<Remedy> remedy = {});

constexpr bool is_digit(char32_t character) { return U'0' <= character && character <= U'9'; }

constexpr char32_t to_lower(char32_t character) {
  return U'A' <= character && character <= U'Z' ? character - U'A' + U'a' : character;
}

constexpr bool is_letter(char32_t character) {
  return U'a' <= to_lower(character) && to_lower(character) <= U'z';
}

constexpr bool is_one_of(char32_t character, TextView set) { return set.find(character) != npos; }

constexpr bool is_one_of(TextView word, std::initializer_list<TextView> set) {
  return std::ranges::find(set, word) != set.end();
}

constexpr bool contains(TextView text, TextView part) { return text.find(part) != npos; }

constexpr TextView trimmed(TextView text, TextView characters = U" \t\n") {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

/// The digits that `text` begins with.
constexpr TextView leading_digits(TextView text) {
  return text.substr(0, text.find_first_not_of(all_digits));
}

/// The value of some digits, up to 9999.
constexpr int value_of(TextView digits) {
  int value = 0;
  for (const char32_t digit : digits) {
    value = std::min(9999, value * 10 + static_cast<int>(digit - U'0'));
  }
  return value;
}

Text lowered(TextView text);

}  // namespace claimeven::detail
