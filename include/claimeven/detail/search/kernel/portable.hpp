// The search in plain C++. Its lane operations define what the vector versions must do.
#pragma once

#include "claimeven/detail/search/kernel/common.hpp"

namespace claimeven::detail::portable {

using Lanes = Bitboard;
inline constexpr int lane_count = 1;

CLAIMEVEN_INLINE Lanes load_lanes(const Bitboard* from) { return *from; }
CLAIMEVEN_INLINE void store_lanes(Bitboard* to, Lanes lanes) { *to = lanes; }

/// Moves the lowest bits of `cells` into the lanes, one each. Lanes past the last are empty.
CLAIMEVEN_INLINE Lanes take_cells(Bitboard& cells) {
  const Bitboard cell = first_of(cells);
  cells ^= cell;
  return cell;
}

/// `value` in the lanes where `test` is empty, and nothing in the others.
CLAIMEVEN_INLINE Lanes keep_if_empty(Lanes value, Lanes test) { return test == 0 ? value : 0; }

/// One bit for each empty lane.
CLAIMEVEN_INLINE unsigned empty_lanes(Lanes lanes) { return lanes == 0 ? 1 : 0; }

CLAIMEVEN_INLINE Bitboard union_of_lanes(Lanes lanes) { return lanes; }

/// The ratings of up to eight children.
class Ranks {
 public:
  /// Adds a rating, and tells how many of the earlier ones are higher.
  CLAIMEVEN_INLINE int add(int rating) {
    int higher = 0;
    for (std::size_t i = 0; i < size_; ++i) higher += ratings_[i] > rating ? 1 : 0;
    ratings_[size_++] = rating;
    return higher;
  }

 private:
  std::array<int, 8> ratings_{};
  std::size_t size_ = 0;
};

/// The model's hidden units. Compilers turn these loops into the baseline's vector code.
struct Units {
  std::array<unsigned char, model::width> at;

  [[nodiscard]] CLAIMEVEN_INLINE std::int16_t value(int i) const {
    return static_cast<std::int16_t>(static_cast<std::int8_t>(at[i]));
  }
  CLAIMEVEN_INLINE void operator+=(const Units& other) {
    for (int i = 0; i < model::width; ++i) at[i] = static_cast<unsigned char>(at[i] + other.at[i]);
  }
};

CLAIMEVEN_INLINE Units load_units(const unsigned char* from) {
  Units units;
  std::memcpy(units.at.data(), from, model::width);
  return units;
}

/// Adds two halves of each unit, keeps it within 0 to 127, and sums the units by their weights.
/// All are read as signed bytes.
CLAIMEVEN_INLINE int weigh_positive(const Units& half, const Units& other, const Units& weights) {
  int total = 0;
  for (int i = 0; i < model::width; ++i) {
    const auto sum = static_cast<std::int16_t>(half.value(i) + other.value(i));
    total += std::min<std::int16_t>(std::max<std::int16_t>(sum, 0), 127) * weights.value(i);
  }
  return total;
}

#include "claimeven/detail/search/kernel/kernel.inc"

}  // namespace claimeven::detail::portable
