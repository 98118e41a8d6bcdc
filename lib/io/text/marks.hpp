// What the symbol in a cell stands for.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "notation/characters.hpp"

namespace claimeven::detail {

/// Within each family of stones, the one that starts by custom comes first.
enum class Mark : std::uint8_t {
  empty,  ///< A dot, a dash or the like.
  zero,
  null,  ///< None or null: empty, unless the board has another way to say so.
  b,     ///< Blank among X and O; blue or black beside another colour.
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

/// Cells that take several characters have one to stand in for them. Plain text never holds these.
inline constexpr char32_t minus_one_symbol = U'\u2212';
inline constexpr char32_t null_symbol = U'\u2060';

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

/// The side that a word in lower case names: "o", "-1", "yellow". Else Mark::unknown.
Mark side_named(TextView word);

/// The same for ReadOptions::first. Throws Error if it is no side.
Mark parse_first(std::string_view first);

/// "X", "red", "-1".
std::string name_of(Mark side);

/// For a ReadOptions::first that cannot be right.
inline Remedy check_first() { return {"check", Remedy::Option::first}; }

}  // namespace claimeven::detail
