#pragma once

#include <cstdint>

namespace claimeven::detail {

/// Scrambles a word. Stored books and seeded moves depend on the exact result.
constexpr std::uint64_t mix(std::uint64_t bits) {
  bits = (bits ^ (bits >> 32)) * 0x9e3779b97f4a7c15;
  bits = (bits ^ (bits >> 29)) * 0xd6e8feb86659fd93;
  return bits ^ (bits >> 32);
}

}  // namespace claimeven::detail
