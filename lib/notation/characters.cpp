#include "notation/characters.hpp"

#include <array>
#include <bit>
#include <cstdio>

#include "claimeven/error.hpp"
#include "claimeven/notation.hpp"

namespace claimeven::detail {
namespace {

constexpr char32_t replacement = U'\uFFFD';

/// Removes one code point from the front of `text`. Bytes that are not UTF-8 give U+FFFD.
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

/// Removes the escape sequence that sets a terminal's colour, if `text` begins with one.
bool take_colour(std::string_view& text) {
  if (!text.starts_with("\x1b[")) return false;
  const std::size_t end = text.find_first_not_of("0123456789;", 2);
  if (end == npos || text[end] != 'm') return false;
  text.remove_prefix(end + 1);
  return true;
}

/// The byte-order mark, zero-width and direction marks, the soft hyphen, the modifiers of emoji
/// and keycaps, and the end-of-file mark of DOS.
bool is_invisible(char32_t character) {
  return is_one_of(character,
                   U"\uFEFF\u200B\u200C\u200D\u200E\u200F\u2060\u00AD\uFE0E\uFE0F\u20E3\x1A");
}

char32_t plain(char32_t character) {
  if (is_one_of(character, U"\v\f\u00A0\u202F\u205F\u3000")) return U' ';
  if (U'\u2000' <= character && character <= U'\u200A') return U' ';
  if (is_one_of(character, U"\r\u2028\u2029")) return U'\n';
  if (is_one_of(character, U"\u2010\u2011\u2012\u2013\u2014\u2212")) return U'-';
  if (is_one_of(character, U"\u2018\u2019\u201C\u201D")) return U'"';
  if (U'\uFF01' <= character && character <= U'\uFF5E') return character - U'\uFF01' + U'!';
  return character;
}

/// Calls `visit(plain character, its bytes)` for each character that can be seen.
template <class Visit>
void for_each_character(std::string_view text, const Visit& visit) {
  while (!text.empty()) {
    if (take_colour(text)) continue;
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    const std::string_view rest = text;
    const char32_t character = take_code_point(text);
    const std::string_view bytes = rest.substr(0, rest.size() - text.size());
    if (U' ' <= character && character <= U'~') {
      visit(character, bytes);
    } else if (!is_invisible(character)) {
      visit(plain(character), bytes);
    }
  }
}

}  // namespace

Text plain_characters(std::string_view text) {
  if (text.size() > max_text_bytes) {
    throw ParseError(ErrorCode::text_too_long,
                     "the text is longer than " + std::to_string(max_text_bytes) + " bytes");
  }
  Text characters;
  characters.reserve(text.size());
  for_each_character(text, [&](char32_t character, std::string_view) { characters += character; });
  return characters;
}

std::string plain_text(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for_each_character(text, [&](char32_t character, std::string_view bytes) {
    if (character < 0x80) {
      result += static_cast<char>(character);
    } else {
      result += bytes;
    }
  });
  return result;
}

Text lowered(TextView text) {
  Text result(text);
  std::ranges::transform(result, result.begin(), to_lower);
  return result;
}

void refuse_text(const std::string& cause, std::optional<Remedy> remedy) {
  throw ParseError(ErrorCode::malformed_text, cause, std::move(remedy));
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
