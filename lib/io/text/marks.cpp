#include "io/text/marks.hpp"

#include <array>

#include "claimeven/error.hpp"

namespace claimeven::detail {

Mark mark_of(char32_t symbol) {
  switch (to_lower(symbol)) {
    case U'0':
      return Mark::zero;
    case U'1':
      return Mark::one;
    case U'2':
      return Mark::two;
    case minus_one_symbol:
      return Mark::minus_one;
    case null_symbol:
      return Mark::null;
    case U'b':
      return Mark::b;
    case U'x':
    case U'\u274C':
      return Mark::x;
    case U'o':
    case U'\u2B55':
      return Mark::o;
    case U'r':
    case U'\U0001F534':
    case U'\U0001F7E5':
      return Mark::red;
    case U'y':
    case U'\U0001F7E1':
    case U'\U0001F7E8':
      return Mark::yellow;
    case U'\U0001F535':
    case U'\U0001F7E6':
      return Mark::blue;
    default:
      // Dots, dashes, and white or black circles and squares.
      return is_one_of(symbol, U"._-\u00B7\u2022\u26AA\u26AB\u2B1C\u2B1B") ? Mark::empty
                                                                           : Mark::unknown;
  }
}

Mark side_named(TextView word) {
  if (word == U"red") return Mark::red;
  if (word == U"yellow") return Mark::yellow;
  if (is_one_of(word, {U"b", U"blue", U"black"})) return Mark::blue;
  if (word == U"-1") return Mark::minus_one;
  if (word == U"+1") return Mark::one;
  return word.size() == 1 && is_stone(mark_of(word[0])) ? mark_of(word[0]) : Mark::unknown;
}

Mark parse_first(std::string_view first) {
  const Mark side = side_named(trimmed(lowered(plain_characters(first))));
  if (side == Mark::unknown) {
    throw Error(ErrorCode::bad_option,
                "the side that started is one of X, O, 1, 2, -1, red, yellow and blue",
                check_first());
  }
  return side;
}

std::string name_of(Mark side) {
  constexpr std::array names{"X", "O", "red", "yellow", "blue", "1", "2", "-1"};
  return names.at(static_cast<std::size_t>(side) - static_cast<std::size_t>(Mark::x));
}

}  // namespace claimeven::detail
