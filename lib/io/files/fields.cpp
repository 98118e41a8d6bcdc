#include "io/files/fields.hpp"

#include <limits>

#include "io/text/entry.hpp"
#include "notation/saved_numbers.hpp"

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

namespace claimeven::cli {
namespace {

constexpr std::string_view padding = " \t,;|\"'";

bool is_plain(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return ' ' <= byte && byte <= '~'; });
}

bool starts_with_missing_value(std::string_view line) {
  line = trim(line, " \t\"'");
  const std::string_view rest = line.substr(std::min(line.size(), line.find_first_of(padding)));
  return detail::is_missing_value(line.substr(0, line.size() - rest.size())) &&
         !(rest.size() > 1 && rest[0] == ' ' && is_letter(rest[1]));
}

/// As in "d1 d2 z1" and "start -2".
bool begins_as_game(std::string_view line, const Rules& rules) {
  const std::string plain = plain_name(line);
  line = trim(line, padding);
  const std::string_view word = line.substr(0, line.find_first_of(padding));
  return (plain.starts_with("start") && is_digits(plain.substr(5))) ||
         (word.size() == 2 && is_digit(word[1]) && detail::length_of(word, {rules}));
}

/// The library's reader wants the number of columns at compile time, so this uses its parts.
template <char Separator>
Fields split(std::string text) {
  using Quoted = ::io::double_quote_escape<Separator, '"'>;
  Fields fields;
  fields.reserve(4);
  for (char* rest = text.data(); rest != nullptr;) {
    while (*rest == ' ') ++rest;
    if (Separator == ' ' && *rest == '\0') break;
    char* begin = nullptr;
    char* end = nullptr;
    // A quote within a field, as in 5" disc, opens nothing.
    if (*rest == '"') {
      ::io::detail::chop_next_column<Quoted>(rest, begin, end);
    } else {
      ::io::detail::chop_next_column<::io::no_quote_escape<Separator>>(rest, begin, end);
    }
    ::io::trim_chars<' ', '\t'>::trim(begin, end);
    Quoted::unescape(begin, end);
    const std::string_view field(begin, end);
    fields.emplace_back(is_plain(field) ? trim(field) : trim(detail::plain_text(field)));
  }
  return fields;
}

}  // namespace

bool is_tidy(std::string_view line) { return is_plain(line) && line.find('#') == npos; }

std::string tidy_line(std::string_view line) {
  std::string text = is_plain(line) ? std::string(line) : detail::plain_text(line);
  for (std::size_t at = text.find('#'); at != npos; at = text.find('#', at + 1)) {
    const bool is_comment = at == 0 || contains(padding, text.substr(at - 1, 1));
    if (is_comment && !starts_with_missing_value(text.substr(at))) text.resize(at);
  }
  // pandas writes a missing value as "". Blanks in quotes are an empty row of a diagram.
  const bool is_empty = trim(text, " \t,;\"'").empty() && text != "\"\"" && !contains(text, "' '");
  return is_empty ? std::string() : text;
}

bool is_prose(std::string_view line, const ReadOptions& options) {
  const auto is_no_column = [&](char byte) {
    return is_letter(byte) && ((byte | 0x20) > 'a' + options.rules.columns() || (byte & 0x80) != 0);
  };
  const auto is_move = [](char byte, char /*any*/) { return '1' <= byte && byte <= '9'; };
  constexpr int longer_than_a_date = 9;
  const auto* const first =
      std::ranges::find_if(line, [](char byte) { return is_digit(byte) || is_letter(byte); });
  return first != line.end() && is_letter(*first) && line.size() <= max_text_bytes &&
         std::ranges::any_of(line, is_no_column) && !contains(line, "://") &&
         std::search_n(line.begin(), line.end(), longer_than_a_date, '1', is_move) == line.end() &&
         !starts_with_missing_value(line) && !detail::length_of(line, {options.rules}) &&
         !begins_as_game(line, options.rules);
}

std::optional<Fields> split_fields(std::string_view line, char separator) {
  std::string text(line);
  std::ranges::replace(text, '\0', '\x01');
  if (separator == ' ') std::ranges::replace(text, '\t', ' ');
  try {
    if (separator == '\t') return split<'\t'>(std::move(text));
    if (separator == ';') return split<';'>(std::move(text));
    if (separator == '|') return split<'|'>(std::move(text));
    return separator == ',' ? split<','>(std::move(text)) : split<' '>(std::move(text));
  } catch (const ::io::error::escaped_string_not_closed&) {
    return std::nullopt;
  }
}

bool is_score(std::string_view field, const Rules& rules) {
  if (field == "-1000") return true;
  if (const std::size_t dots = field.find(".."); dots != npos && field.size() < 10) {
    return is_score(field.substr(0, dots), rules) && is_score(field.substr(dots + 2), rules);
  }
  if (field.starts_with('-') || field.starts_with('+')) field.remove_prefix(1);
  if (field.ends_with(".0")) field.remove_suffix(2);
  return field.size() <= 2 && is_digits(field) &&
         std::stoi(std::string(field)) <= (rules.cells() + 1) / 2;
}

std::string quoted_name(std::string_view name) {
  return detail::in_quotes(detail::plain_characters(name.substr(0, max_text_bytes)));
}

}  // namespace claimeven::cli
