// Operations on sets of cells.
#pragma once

#include <bit>

#include "claimeven/geometry.hpp"

#if defined(__GNUC__)
#define CLAIMEVEN_INLINE inline __attribute__((always_inline))
#define CLAIMEVEN_NOINLINE __attribute__((noinline))
#elif defined(_MSC_VER)
#define CLAIMEVEN_INLINE __forceinline
#define CLAIMEVEN_NOINLINE __declspec(noinline)
#else
#define CLAIMEVEN_INLINE inline
#define CLAIMEVEN_NOINLINE
#endif

namespace claimeven::detail {

/// The distance in bits between neighbouring cells of a line.
inline constexpr int vertical = 1;
inline constexpr int falling = 7;
inline constexpr int horizontal = 8;
inline constexpr int rising = 9;

constexpr int count(Bitboard cells) { return std::popcount(cells); }
constexpr Bitboard first_of(Bitboard cells) { return cells & (0 - cells); }
constexpr int column_of(Bitboard cell) { return std::countr_zero(cell) / 8; }
constexpr int row_of(Bitboard cell) { return std::countr_zero(cell) % 8; }

/// Left and right exchanged. Compilers turn this into a byte swap and a shift.
template <class G>
constexpr Bitboard mirror(Bitboard cells) {
  cells = (cells & 0x00ff00ff00ff00ff) << 8 | ((cells >> 8) & 0x00ff00ff00ff00ff);
  cells = (cells & 0x0000ffff0000ffff) << 16 | ((cells >> 16) & 0x0000ffff0000ffff);
  return (cells << 32 | cells >> 32) >> (8 * (8 - G::columns));
}

#include "claimeven/detail/rules/lines.inc"

}  // namespace claimeven::detail
