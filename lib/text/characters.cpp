#include "text/characters.hpp"

#include <array>
#include <bit>
#include <cstdio>

#include "claimeven/error.hpp"
#include "claimeven/notation.hpp"

namespace claimeven::detail {
namespace {

constexpr char32_t replacement = U'\uFFFD';

/// Removes one code point from the front of `text`. Bytes that are not UTF-8 give `replacement`.
char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  text.remove_prefix(1);
  const int length = std::countl_one(lead);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacement;
  char32_t code = lead & (0x7fU >> length);
  for (int i = 1; i < length; ++i) {
    if (text.empty() || (static_cast<unsigned char>(text.front()) & 0xc0U) != 0x80) {
      return replacement;
    }
    code = code << 6 | (static_cast<unsigned char>(text.front()) & 0x3fU);
    text.remove_prefix(1);
  }
  return code < 0x80 ? replacement : code;
}

char32_t plain(char32_t character) {
  if (is_one_of(character, U"\t\v\f\u00A0\u2002\u2003\u2007\u2009\u202F\u3000")) return U' ';
  if (is_one_of(character, U"\r\u2028\u2029")) return U'\n';
  if (is_one_of(character, U"\u2010\u2011\u2012\u2013\u2014\u2212")) return U'-';
  if (is_one_of(character, U"\u2018\u2019\u201C\u201D")) return U'"';
  if (U'\uFF01' <= character && character <= U'\uFF5E') return character - U'\uFF01' + U'!';
  return character;
}

}  // namespace

std::u32string plain_characters(std::string_view text) {
  if (text.size() > max_text_bytes) {
    throw ParseError(ErrorCode::text_too_long,
                     "the text is longer than " + std::to_string(max_text_bytes) + " bytes");
  }
  // The byte-order mark, zero-width and direction marks, and the modifiers of emoji and keycaps.
  constexpr std::u32string_view invisible = U"\uFEFF\u200B\u200D\u200E\u200F\uFE0E\uFE0F\u20E3";
  std::u32string characters;
  characters.reserve(text.size());
  while (!text.empty()) {
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    const char32_t character = take_code_point(text);
    if (U' ' <= character && character <= U'~') {
      characters += character;
    } else if (!is_one_of(character, invisible)) {
      characters += plain(character);
    }
  }
  return characters;
}

std::string describe(char32_t character) {
  if (U' ' < character && character <= U'~') return {'\'', static_cast<char>(character), '\''};
  if (character == replacement) return "a byte that is not UTF-8";
  std::array<char, 16> code{};
  const int size =
      std::snprintf(code.data(), code.size(), "U+%04X", static_cast<unsigned>(character));
  return {code.data(), static_cast<std::size_t>(size)};
}

}  // namespace claimeven::detail
