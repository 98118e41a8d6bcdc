#include "score_column.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

#include "claimeven/error.hpp"
#include "claimeven/geometry.hpp"

namespace claimeven::cli {
namespace {

constexpr std::size_t npos = std::string_view::npos;
constexpr std::string_view delimiters = " \t,;|";
constexpr std::string_view filler = " \t,;|\"'";

/// No position after one move scores beyond this, so "4 5" is always two moves.
constexpr int largest_first_score = 2;

std::string_view trim(std::string_view text, std::string_view characters) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(characters)));
  return text.substr(0, text.find_last_not_of(characters) + 1);
}

bool is_digits(std::string_view text) {
  return std::ranges::all_of(text, [](char digit) { return '0' <= digit && digit <= '9'; });
}

/// The size of the score that a field spells, if it spells one.
std::optional<int> score_size(std::string_view field) {
  if (field.starts_with('-') || field.starts_with('+')) field.remove_prefix(1);
  if (field.ends_with(".0")) field.remove_suffix(2);
  if (field.empty() || field.size() > 2 || !is_digits(field)) return std::nullopt;
  int size = 0;
  std::from_chars(field.data(), field.data() + field.size(), size);
  return size <= Standard::cells / 2 ? std::optional(size) : std::nullopt;
}

/// Whether `text` has a comma, semicolon, tab or bar of a kind that `other` lacks.
bool has_own_delimiter(std::string_view text, std::string_view other) {
  return std::ranges::any_of(delimiters.substr(1), [&](char delimiter) {
    return text.find(delimiter) != npos && other.find(delimiter) == npos;
  });
}

}  // namespace

std::string tidy_line(std::string_view line) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 7> replacements{{
      {"\xEF\xBB\xBF", ""},   // byte-order mark
      {"\xE2\x80\x8B", ""},   // zero-width space
      {"\xC2\xA0", " "},      // no-break space
      {"\xE2\x80\xAF", " "},  // narrow no-break space
      {"\xE3\x80\x80", " "},  // ideographic space
      {"\xE2\x88\x92", "-"},  // minus sign
      {"\x1A", ""},           // end-of-file mark
  }};
  std::string text(line);
  for (const auto& [from, to] : replacements) {
    for (std::size_t at = text.find(from); at != npos; at = text.find(from, at)) {
      text.replace(at, from.size(), to);
    }
  }
  for (std::size_t at = text.find('#'); at != npos; at = text.find('#', at + 1)) {
    if (at == 0 || filler.find(text[at - 1]) != npos) text.resize(at);
  }
  // Bars around blanks are an empty row of a diagram.
  return trim(text, " \t,;\"'").empty() ? std::string() : text;
}

SplitLine split_off_score(std::string_view line, Numbering numbering) {
  using Kind = SplitLine::Kind;
  const std::string_view fields = trim(line, filler);
  const std::size_t last = fields.find_last_of(delimiters);
  const std::string_view score = trim(fields.substr(last + 1), filler);
  const std::optional<int> size = score_size(score);
  if (!size) return {Kind::moves, fields};
  if (last == npos) {
    if (trim(line, " \"'").find_first_of(",;") == 0) {
      throw ParseError(ErrorCode::malformed_text,
                       "the first field is empty; write start for the empty board");
    }
    return {Kind::moves, fields};
  }

  const std::string_view moves = trim(fields.substr(0, last), filler);
  const std::string_view gap = fields.substr(moves.size(), last + 1 - moves.size());
  const bool could_be_moves =
      is_digits(score) && (numbering == Numbering::zero_based || score.find('0') == npos);

  if (moves.find_first_of(delimiters) != npos) {
    const bool quoted = gap.find('"') != npos && moves.find('"') == npos;
    if (quoted || !is_digits(score) || has_own_delimiter(gap, moves)) {
      return {Kind::moves_and_score, moves};
    }
    if (has_own_delimiter(moves, gap) && moves.find(' ') == npos) {
      throw ParseError(ErrorCode::malformed_text,
                       "the last number may be a move or a score; write the moves together");
    }
    return {Kind::moves, fields};
  }

  if (moves.ends_with('.')) return {Kind::moves, fields};
  if (could_be_moves && is_digits(moves) && moves.size() == score.size()) {
    if (*size > largest_first_score) return {Kind::moves, fields};
    return {Kind::either, moves};
  }
  return {Kind::moves_and_score, moves};
}

}  // namespace claimeven::cli
