// What the symbol in a cell stands for.
#pragma once

#include <cstdint>
#include <string>

#include "notation/characters.hpp"

namespace claimeven::detail {

/// A board has one kind of empty cell. Within each family of stones, the usual starter comes first.
enum class Mark : std::uint8_t {
  empty,  ///< A dot, an underscore or a blank.
  dash,
  white,
  black,
  zero,
  null,
  b,  ///< Blank among X and O; blue or black beside another colour.
  x,
  o,
  red,
  yellow,
  blue,
  one,
  two,
  minus_one,
  unknown,
};

enum class Family { none, letters, colours, numbers };

constexpr Family family_of(Mark mark) {
  if (mark == Mark::x || mark == Mark::o) return Family::letters;
  if (Mark::red <= mark && mark <= Mark::blue) return Family::colours;
  if (Mark::one <= mark && mark <= Mark::minus_one) return Family::numbers;
  return Family::none;
}

constexpr bool is_stone(Mark mark) { return family_of(mark) != Family::none; }

/// 2 and -1 are two names for one side.
constexpr bool same_side(Mark left, Mark right) {
  return std::min(left, Mark::two) == std::min(right, Mark::two) && is_stone(left) &&
         is_stone(right);
}

Mark mark_of(char32_t symbol);

/// Of a cell that is a whole word in lower case: "o", "-1.0", "none", "yellow".
Mark mark_of(TextView word);

/// The side that such a word names, or Mark::unknown.
Mark side_named(TextView word);

/// "X", "red", "-1".
std::string name_of(Mark side);

/// What NumPy and its like print around numbers: "array", "np.int64".
bool is_wrapper(TextView word);

}  // namespace claimeven::detail
