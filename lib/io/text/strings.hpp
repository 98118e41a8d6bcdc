// Small questions about ASCII text.
#pragma once

#include <algorithm>
#include <string_view>

namespace claimeven::io {

inline constexpr std::size_t npos = std::string_view::npos;

constexpr bool is_digit(char character) { return '0' <= character && character <= '9'; }

/// Any byte beyond ASCII counts as part of a letter.
constexpr bool is_letter(char character) {
  return ('a' <= (character | 0x20) && (character | 0x20) <= 'z') || (character & 0x80) != 0;
}

constexpr bool is_digits(std::string_view text) {
  return !text.empty() && std::ranges::all_of(text, [](char one) { return is_digit(one); });
}

constexpr bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != npos;
}

/// The standard's find_first_of() would call memchr() for each byte.
constexpr auto one_of(std::string_view bytes) {
  return [bytes](char byte) { return std::ranges::find(bytes, byte) != bytes.end(); };
}

constexpr std::string_view trim(std::string_view text, std::string_view bytes = " \t") {
  while (!text.empty() && one_of(bytes)(text.front())) text.remove_prefix(1);
  while (!text.empty() && one_of(bytes)(text.back())) text.remove_suffix(1);
  return text;
}

constexpr std::string_view leading_digits(std::string_view text) {
  return {text.begin(), std::ranges::find_if_not(text, [](char one) { return is_digit(one); })};
}

}  // namespace claimeven::io
