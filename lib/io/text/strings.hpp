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

constexpr std::string_view trim(std::string_view text, std::string_view characters = " \t") {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

}  // namespace claimeven::io
