#include "io/files/single_precision.hpp"

#include <bit>
#include <cstdint>
#include <cstdlib>
#include <limits>
#include <vector>

#include "claimeven/notation.hpp"
#include "io/files/strings.hpp"

namespace claimeven::cli {
namespace {

constexpr int kept_bits = std::numeric_limits<float>::digits;

/// The numbers on a line that have a point, and more bits than a float32 keeps.
std::vector<std::uint64_t> long_numbers(const std::string& line) {
  std::vector<std::uint64_t> numbers;
  for (std::size_t point = line.find('.'); point != npos; point = line.find('.', point + 1)) {
    const std::size_t begin =
        std::string_view(line).substr(0, point).find_last_not_of("0123456789") + 1;
    const double value = std::strtod(&line[begin], nullptr);
    if (value <= 1 << kept_bits || value >= 0x1p63) continue;
    const auto whole = static_cast<std::uint64_t>(value);
    if (static_cast<double>(whole) == value) numbers.push_back(whole);
  }
  return numbers;
}

}  // namespace

bool has_single_precision(LineQueue& lines) {
  constexpr std::size_t most_lines = 64;
  constexpr int beyond_chance = 7;
  int zero_bits = 0;
  for (std::size_t index = 0; index < most_lines && lines.arrived(index) != nullptr; ++index) {
    if (lines.arrived(index)->text.size() > max_text_bytes) break;
    for (const std::uint64_t number : long_numbers(lines.arrived(index)->text)) {
      const int lost_bits = static_cast<int>(std::bit_width(number)) - kept_bits;
      // Python prints the shortest digits that tell a float32 from the next, and then zeros.
      const bool shortened = number % 10 == 0;
      if (!shortened && std::countr_zero(number) < lost_bits) return false;
      zero_bits += shortened ? beyond_chance : lost_bits;
    }
  }
  return zero_bits >= beyond_chance;
}

bool may_be_rounded(const std::string& line, std::string_view moves) {
  return std::ranges::any_of(long_numbers(line), [&](std::uint64_t number) {
    return std::to_string(number) == moves && number >> std::countr_zero(number) < 1 << kept_bits;
  });
}

}  // namespace claimeven::cli
