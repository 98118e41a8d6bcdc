// Text is read by conventions, and other text of the same file may show that those do not hold.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>

namespace claimeven::detail {

/// What one entry shows of the way in which its file was written.
enum class Sign {
  digits,         ///< A game in digits.
  from_one,       ///< It names the last column.
  from_zero,      ///< It is a game only if it counts from 0.
  wider,          ///< Digits that are no game under either numbering.
  upright,        ///< Its stones would float if the first row were the lowest.
  upside_down,    ///< They float unless it is.
  other_starter,  ///< O or 2 started.
  single,         ///< As Precision::single.
  beyond_single,
  count
};

/// What an entry's position rests on, and no option has stated.
enum class Assumption { from_one, list_from_one, top_first, usual_starter, exact_number };

struct Signs {
  unsigned shown = 0;
  unsigned assumed = 0;

  void show(Sign sign) { shown |= 1U << static_cast<unsigned>(sign); }
  void assume(Assumption assumption) { assumed |= 1U << static_cast<unsigned>(assumption); }
};

/// Whether the `dissent` are so few beside the lines that prove a form that they are typing errors.
constexpr bool are_slips(std::size_t dissent, std::size_t proofs) {
  return dissent <= proofs && (dissent <= 3 || 10 * dissent <= proofs);
}

/// The signs of all entries of a file, a batch or a single text.
struct Evidence {
  struct Tally {
    std::size_t count = 0;
    std::size_t first = 0;  ///< Where the first was.
  };

  std::string unit = "line";  ///< What messages call a place.

  /// Whether numbers are stated to have all their digits. None where there is no such option.
  std::optional<bool> exact_numbers{};
  std::array<Tally, static_cast<std::size_t>(Sign::count)> tallies{};

  void add(Signs signs, std::size_t place);

  /// Throws ParseError if any of these assumptions is in doubt.
  void check(unsigned assumed) const;
};

/// For a text that stands alone.
void check_alone(Signs signs);

}  // namespace claimeven::detail
