#include "single_precision.hpp"

#include <bit>
#include <charconv>
#include <cstdint>
#include <limits>

#include "strings.hpp"

namespace claimeven::cli {
namespace {

/// How many of a number's bits a float32 would lose. None if any of them is set.
std::optional<int> spare_zeros(std::string_view digits) {
  std::uint64_t value = 0;
  std::from_chars(digits.data(), digits.data() + digits.size(), value);
  const int spare =
      std::max(0, static_cast<int>(std::bit_width(value)) - std::numeric_limits<float>::digits);
  return std::countr_zero(value) >= spare ? std::optional(spare) : std::nullopt;
}

}  // namespace

bool has_single_precision(LineQueue& lines) {
  constexpr std::size_t most_lines = 64;
  constexpr int beyond_chance = 7;
  int zeros = 0;
  for (std::size_t index = 0; index < most_lines && lines.arrived(index) != nullptr; ++index) {
    const std::string_view text = lines.arrived(index)->text;
    for (std::size_t end = text.find(".0"); end != npos; end = text.find(".0", end + 1)) {
      const std::string_view before = text.substr(0, end);
      const std::string_view digits = before.substr(before.find_last_not_of("0123456789") + 1);
      // Python prints the shortest digits that tell a float32 from the next, and then zeros.
      if (digits.size() > 7 && digits.ends_with('0')) {
        zeros += beyond_chance;
      } else if (const std::optional<int> spare = spare_zeros(digits)) {
        zeros += *spare;
      } else {
        return false;
      }
    }
  }
  return zeros >= beyond_chance;
}

bool may_be_rounded(std::string_view line, std::string_view moves) {
  return spare_zeros(moves) > 0 && contains(line, std::string(moves) + ".0");
}

}  // namespace claimeven::cli
