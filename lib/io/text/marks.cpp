#include "io/text/marks.hpp"

#include <array>

namespace claimeven::detail {
namespace {

/// The symbols of each Mark, in its order.
constexpr std::array<TextView, 14> mark_symbols{U"._\u00B7\u2022",
                                                U"-",
                                                U"\u26AA\u2B1C",
                                                U"\u26AB\u2B1B",
                                                U"0",
                                                U"",
                                                U"bB",
                                                U"xX\u274C",
                                                U"oO\u2B55",
                                                U"rR\U0001F534\U0001F7E5",
                                                U"yY\U0001F7E1\U0001F7E8",
                                                U"\U0001F535\U0001F7E6",
                                                U"1",
                                                U"2"};

/// Of "+1", "-1.", "2.0" or "1.000e+00".
Mark mark_of_number(TextView word) {
  const bool negative = word.starts_with(U'-');
  if (negative || word.starts_with(U'+')) word.remove_prefix(1);
  if (word.ends_with(U"e+00")) word.remove_suffix(4);
  if (word.empty() || !is_digit(word[0])) return Mark::unknown;
  if (word.size() > 1 && (word[1] != U'.' || word.find_first_not_of(U'0', 2) != npos)) {
    return Mark::unknown;
  }
  if (!negative || word[0] == U'0') return mark_of(word[0]);
  return word[0] == U'1' ? Mark::minus_one : Mark::unknown;
}

}  // namespace

Mark mark_of(char32_t symbol) {
  if (U'0' <= symbol && symbol <= U'2') {
    return std::array{Mark::zero, Mark::one, Mark::two}[symbol - U'0'];
  }
  for (std::size_t index = 0; index < mark_symbols.size(); ++index) {
    if (is_one_of(symbol, mark_symbols[index])) return static_cast<Mark>(index);
  }
  return Mark::unknown;
}

Mark mark_of(TextView word) {
  if (word.size() == 1) return mark_of(word[0]);
  if (is_one_of(word, {U"none", U"null", U"nil"})) return Mark::null;
  if (is_one_of(word, {U"empty", U"blank"})) return Mark::empty;
  if (is_one_of(word, {U"red", U"yellow"})) return mark_of(word[0]);
  if (is_one_of(word, {U"blue", U"black"})) return Mark::blue;
  if (is_one_of(word, {U"true", U"false"})) return word == U"true" ? Mark::one : Mark::zero;
  return mark_of_number(word);
}

Mark side_named(TextView word) {
  const Mark mark = word == U"b" ? Mark::blue : mark_of(word);
  return is_stone(mark) && word != U"true" ? mark : Mark::unknown;
}

std::string name_of(Mark side) {
  constexpr std::array names{"X", "O", "red", "yellow", "blue", "1", "2", "-1"};
  return names.at(static_cast<std::size_t>(side) - static_cast<std::size_t>(Mark::x));
}

bool is_wrapper(TextView word) {
  return word.starts_with(U"np.") || word.starts_with(U"torch.") ||
         is_one_of(trimmed(word, all_digits), {U"array", U"tensor", U"row", U"dtype", U"int",
                                               U"uint", U"float", U"np", U"torch"});
}

}  // namespace claimeven::detail
