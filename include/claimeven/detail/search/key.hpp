// What the tables know a position by.
#pragma once

#include <bit>
#include <cstdint>

#include "claimeven/detail/rules/bitboard.hpp"

namespace claimeven::detail {

/// Positions of one board with equal keys have equal scores. kernel/keys.inc says what the words
/// hold. Neither is ever zero.
template <class Word>
struct Key {
  Word mover;
  Word other;
  int ply;

  [[nodiscard]] CLAIMEVEN_INLINE std::uint64_t hash() const {
    const std::uint64_t mixed =
        (folded(mover) + static_cast<std::uint64_t>(ply)) * 0x9e3779b97f4a7c15 +
        std::rotl(folded(other), 32) * 0xc2b2ae3d27d4eb4f;
    return (mixed ^ (mixed >> 32)) * 0xd6e8feb86659fd93;
  }
};

}  // namespace claimeven::detail
