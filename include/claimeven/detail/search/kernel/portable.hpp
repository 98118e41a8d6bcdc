// The search in plain C++. Its lane operations define what the vector versions must do.
#pragma once

#include "claimeven/detail/search/kernel/common.hpp"

namespace claimeven::detail::portable {

using Lanes = Bitboard;
using WideLanes = WideBitboard;
inline constexpr int lane_count = 1;

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) { return *from; }
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) { *to = lanes; }

/// Moves the lowest bits of `cells` into the lanes, one each. Lanes past the last are empty.
template <class Word>
CLAIMEVEN_INLINE Word take_cells(Word& cells) {
  const Word cell = first_of(cells);
  cells ^= cell;
  return cell;
}

/// One bit for each empty lane.
CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) { return lanes == 0 ? 1 : 0; }

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) { return lanes; }

/// Sorts the ratings of up to `Capacity` children as they come.
template <int Capacity>
class Ranker {
 public:
  /// Adds a rating, and tells how many of the earlier ones are higher.
  CLAIMEVEN_INLINE int add(int rating) {
    int higher = 0;
    for (std::size_t i = 0; i < size_; ++i) higher += ratings_[i] > rating ? 1 : 0;
    ratings_[size_++] = rating;
    return higher;
  }

 private:
  std::array<int, Capacity> ratings_{};
  std::size_t size_ = 0;
};

/// The model's hidden units. Compilers turn these loops into the baseline's vector code.
struct HiddenUnits {
  std::array<unsigned char, model::width> at;

  [[nodiscard]] CLAIMEVEN_INLINE std::int16_t value(int i) const {
    return static_cast<std::int16_t>(static_cast<std::int8_t>(at[i]));
  }
  CLAIMEVEN_INLINE void operator+=(const HiddenUnits& other) {
    for (int i = 0; i < model::width; ++i) at[i] = static_cast<unsigned char>(at[i] + other.at[i]);
  }
};

CLAIMEVEN_INLINE HiddenUnits load_units(const unsigned char* from) {
  HiddenUnits units;
  std::memcpy(units.at.data(), from, model::width);
  return units;
}

/// Adds two halves of each unit, keeps it within 0 to 127, and sums the units by their weights.
/// All are read as signed bytes.
CLAIMEVEN_INLINE int weigh_positive(const HiddenUnits& half, const HiddenUnits& other,
                                    const HiddenUnits& weights) {
  int total = 0;
  for (int i = 0; i < model::width; ++i) {
    const auto sum = static_cast<std::int16_t>(half.value(i) + other.value(i));
    total += std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), 127) * weights.value(i);
  }
  return total;
}

#include "claimeven/detail/search/kernel/kernel.inc"

}  // namespace claimeven::detail::portable
