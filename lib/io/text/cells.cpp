#include "io/text/cells.hpp"

#include <optional>
#include <utility>

#include "io/text/text.hpp"

namespace claimeven::detail {
namespace {

unsigned gaps_of(char32_t padding) {
  if (is_one_of(padding, U"])}")) return any_gap | closing_bracket;
  if (padding == U';') return any_gap | semicolon;
  if (padding == U'/') return any_gap | slash;
  return is_bar(padding) ? any_gap | bar : any_gap;
}

/// The cell of a field such as "+1", "-1.", "2.0" or "1.000e+00".
std::optional<char32_t> number_cell(TextView field) {
  const bool negative = field.starts_with(U'-');
  if (negative || field.starts_with(U'+')) field.remove_prefix(1);
  if (field.empty() || !is_digit(field[0])) return std::nullopt;
  const char32_t digit = field[0];
  field.remove_prefix(1);
  if (field.starts_with(U'.')) {
    field.remove_prefix(std::min(field.size(), field.find_first_not_of(U'0', 1)));
  }
  if (!is_one_of(field, {U"", U"e+00", U"E+00"})) return std::nullopt;
  if (!negative || digit == U'0') return digit;
  return digit == U'1' ? std::optional(minus_one_symbol) : std::nullopt;
}

std::optional<char32_t> word_cell(TextView word) {
  if (is_one_of(word, {U"none", U"null", U"nil"})) return null_symbol;
  if (is_one_of(word, {U"empty", U"blank"})) return U'.';
  if (is_one_of(word, {U"red", U"yellow"})) return word[0];
  if (is_one_of(word, {U"blue", U"black"})) return U'\U0001F535';
  if (word == U"true") return U'1';
  if (word == U"false") return U'0';
  return std::nullopt;
}

/// What NumPy and its like print around numbers.
bool is_wrapper(TextView word) {
  return word.starts_with(U"np.") || word.starts_with(U"dtype=") ||
         is_one_of(word, {U"array", U"tensor", U"row"});
}

/// Text with a dot for each blank that is a cell: in quotes, in brackets, or between the bars of a
/// fully ruled row.
Text with_blanks_filled(TextView text) {
  const bool ruled = std::ranges::count_if(text, is_bar) > 2;
  Text filled;
  char32_t open_quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t here = text[at];
    filled += here;
    const bool opens_quote = open_quote == 0 && is_one_of(here, U"\"'");
    if (opens_quote || here == open_quote) open_quote = opens_quote ? here : 0;
    if (!opens_quote && !is_bar(here) && !is_one_of(here, U"[(")) continue;
    const std::size_t next = text.find_first_not_of(U' ', at + 1);
    if (next == npos) break;
    const bool closes = is_bar(here) ? ruled && is_bar(text[next]) : is_one_of(text[next], U"])");
    if (opens_quote ? text[next] == here : closes && next > at + 1) filled += U'.';
  }
  return filled;
}

/// With `signs`, "-1" is one cell and not an empty one and a stone.
Cells scan(TextView text, bool signs) {
  Cells cells;
  unsigned gaps = 0;
  const auto add = [&](char32_t symbol) { cells.push_back({symbol, std::exchange(gaps, 0)}); };
  while (!text.empty()) {
    if (is_padding(text[0])) {
      gaps |= gaps_of(text[0]);
      text.remove_prefix(1);
      continue;
    }
    const TextView field(text.begin(), std::ranges::find_if(text, is_padding));
    text.remove_prefix(field.size());
    std::optional<char32_t> whole;
    if (field.size() > 2 && is_letter(field[0])) {
      const Text word = lowered(field);
      if (is_wrapper(word)) continue;
      whole = word_cell(word);
    } else if (field.size() > 1 && (signs || field[0] != U'-')) {
      whole = number_cell(field);
    }
    if (whole) add(*whole);
    const bool numbers = signs && field.find_first_not_of(U"-.012") == npos;
    for (std::size_t at = 0; !whole && at < field.size(); ++at) {
      const bool minus_one = numbers && field.substr(at).starts_with(U"-1");
      add(minus_one ? minus_one_symbol : field[at]);
      if (minus_one) ++at;
    }
  }
  return cells;
}

/// Digits with some other character between each two, as in "0-1-2" or "0&-1&1", with blanks for
/// it.
std::optional<Text> with_plain_separator(TextView text) {
  const std::size_t first = text.find_first_of(all_digits);
  if (first == npos) return std::nullopt;
  const std::size_t after = text.find_first_not_of(U' ', first + 1);
  if (after == npos || is_digit(text[after]) || is_letter(text[after])) return std::nullopt;
  const char32_t separator = text[after];
  const auto between = std::ranges::count(text, separator);
  if (between + 1 != std::ranges::count_if(text, is_digit)) return std::nullopt;
  Text spaced(text);
  std::ranges::replace(spaced, separator, U' ');
  return spaced;
}

}  // namespace

Cells cells_of(TextView text, std::size_t wanted) {
  const Text filled = with_blanks_filled(text);
  const bool signs = !contains(text, U"--");
  Cells usual = scan(filled, signs);
  if (usual.size() == wanted) return usual;
  if (const std::optional<Text> spaced = with_plain_separator(text)) {
    if (Cells cells = scan(*spaced, true); cells.size() == wanted) return cells;
  }
  if (contains(text, U"-1") && !contains(text, U"0")) {
    if (Cells cells = scan(filled, false); cells.size() == wanted) return cells;
  }
  if (static_cast<std::size_t>(std::ranges::count_if(text, is_bar)) + 1 == wanted) {
    Cells cells = scan(with_blanks_filled(U"| " + Text(text) + U" |"), signs);
    if (cells.size() == wanted) return cells;
  }
  return usual;
}

bool is_grouped_by(CellSpan cells, Gap gap, std::size_t size) {
  bool every = true;
  bool none = true;
  bool groups = true;
  bool within = true;
  for (std::size_t index = 1; index < cells.size(); ++index) {
    const bool here = (cells[index].gaps & gap) != 0;
    every = every && here;
    none = none && !here;
    groups = groups && here == (index % size == 0);
    within = within && here == (index % size != 0);
  }
  return every || none || groups || within;
}

std::size_t count_unknown(CellSpan cells) {
  return static_cast<std::size_t>(std::ranges::count(cells, Mark::unknown, &WrittenCell::mark));
}

bool is_one_cell(std::string_view field) {
  constexpr std::size_t longest = 40;
  if (field.size() > longest) return false;
  const Cells cells = scan(plain_characters(field), true);
  return cells.size() == 1 && count_unknown(cells) == 0;
}

}  // namespace claimeven::detail
