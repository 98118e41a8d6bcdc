#include "io/files/tidy_line.hpp"

#include "io/files/line_reader.hpp"
#include "io/files/strings.hpp"
#include "io/text/text.hpp"

namespace claimeven::cli {
namespace {

constexpr std::string_view padding = " \t,;|\"'";

bool is_usual(std::string_view line) {
  const auto is_plain = [](char byte) { return byte == ' ' || ('+' <= byte && byte <= '~'); };
  return !line.empty() && is_digit(line[0]) && std::ranges::all_of(line, is_plain);
}

bool tells_turn(std::string_view comment) {
  constexpr std::size_t longest = 80;
  return comment.size() <= longest && !contains(comment, "[") &&
         detail::clue_of(comment) == detail::Clue::turn &&
         !detail::looks_like_diagram(comment, Rules());
}

}  // namespace

std::string tidy_line(std::string_view line) {
  if (is_usual(line) || (line.size() > max_line_bytes && line[0] != '#')) return std::string(line);
  std::string text = detail::plain_text(line);
  // One empty field, as pandas writes a missing value, is no blank line.
  if (starts_with_missing_value(text) || text == "\"\"") return text;
  if (const std::string_view words = trim(text, " \t#");
      trim(text).starts_with('#') && tells_turn(words)) {
    return "# " + std::string(words);
  }
  for (std::size_t at = text.find('#'); at != npos; at = text.find('#', at + 1)) {
    if (at == 0 || padding.find(text[at - 1]) != npos) text.resize(at);
  }
  // Bars around blanks are an empty row of a diagram, and so are blanks in quotes.
  const bool blank_cells = contains(text, "' '");
  return trim(text, " \t,;\"'").empty() && !blank_cells ? std::string() : text;
}

bool starts_with_missing_value(std::string_view line) {
  line = trim(line, " \t\"'");
  return detail::is_missing_value(line.substr(0, line.find_first_of(padding))) &&
         std::ranges::none_of(line.substr(std::min(line.size(), line.find(' '))).substr(0, 2),
                              is_letter);
}

bool looks_like_heading(std::string_view text, const Rules& rules) {
  const auto is_plain_text = [](char character) {
    return static_cast<unsigned char>(character) >= ' ' || character == '\t';
  };
  const auto is_no_column = [&](char character) {
    return is_letter(character) &&
           ((character | 0x20) > 'a' + rules.columns() || (character & 0x80) != 0);
  };
  const auto is_mark = [](char character) { return is_digit(character) || is_letter(character); };
  const bool opens_with_letter =
      std::ranges::find_if(text, is_letter) == std::ranges::find_if(text, is_mark);
  const auto both_letters = [](char character, char letter) {
    return is_letter(character) && is_letter(letter);
  };
  const bool has_word = std::search_n(text.begin(), text.end(), 3, 'a', both_letters) != text.end();
  const auto both_moves = [](char character, char /*digit*/) {
    return '1' <= character && character <= '9';
  };
  const bool has_game = std::search_n(text.begin(), text.end(), 9, '1', both_moves) != text.end();
  return opens_with_letter && !has_game && !contains(text, "://") && !contains(text, "pos=") &&
         has_word && std::ranges::any_of(text, is_no_column) &&
         std::ranges::all_of(text, is_plain_text) && !starts_with_missing_value(text);
}

}  // namespace claimeven::cli
