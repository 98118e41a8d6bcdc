// Text as characters, for the two parsers.
#pragma once

#include <string>
#include <string_view>

namespace claimeven::detail {

/// UTF-8 as code points, with look-alikes made plain: any blank is a space, any line end a newline,
/// any dash a hyphen, full-width forms are ASCII, and invisible marks are dropped.
/// Throws ParseError past max_text_bytes.
std::u32string plain_characters(std::string_view text);

/// For a message: 'x' if it is visible ASCII, else its code point.
std::string describe(char32_t character);

constexpr bool is_digit(char32_t character) { return U'0' <= character && character <= U'9'; }

constexpr char32_t to_lower(char32_t character) {
  return U'A' <= character && character <= U'Z' ? character - U'A' + U'a' : character;
}

constexpr bool is_letter(char32_t character) {
  return U'a' <= to_lower(character) && to_lower(character) <= U'z';
}

constexpr bool is_one_of(char32_t character, std::u32string_view set) {
  return set.find(character) != std::u32string_view::npos;
}

}  // namespace claimeven::detail
