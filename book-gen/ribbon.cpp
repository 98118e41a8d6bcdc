#include "ribbon.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <stdexcept>

namespace claimeven::book_gen {
namespace {

namespace book = detail::book;

/// Gaussian elimination. An equation spans few bits, so it stays within a word as it is reduced.
std::optional<detail::Bytes> try_size(std::span<const KeyedCodeword> entries,
                                      std::size_t block_bytes) {
  struct Row {
    std::uint64_t mask = 0;
    bool parity = false;
  };
  std::vector<Row> rows(8 * block_bytes);  // By the first bit of the mask.
  for (const auto& [key, codeword] : entries) {
    for (int index = 0; index < codeword.length; ++index) {
      auto [first, mask] = book::Equation(key, index, block_bytes);
      bool parity = ((codeword.bits >> (codeword.length - 1 - index)) & 1) != 0;
      while (mask != 0 && rows[first].mask != 0) {
        mask ^= rows[first].mask;
        parity = parity != rows[first].parity;
        const int shift = std::countr_zero(mask) % 64;
        mask >>= shift;
        first += shift;
      }
      if (mask != 0) {
        rows[first] = {mask, parity};
      } else if (parity) {
        return std::nullopt;
      }
    }
  }

  detail::Bytes block(block_bytes);
  std::uint64_t window = 0;
  for (std::size_t bit = rows.size(); bit-- > 0;) {
    window <<= 1;
    if ((std::popcount(window & rows[bit].mask) % 2 != 0) != rows[bit].parity) {
      window |= 1;
      block[bit / 8] |= std::byte{1} << (bit % 8);
    }
  }
  return block;
}

}  // namespace

detail::Bytes solve_ribbon(std::span<const KeyedCodeword> entries) {
  std::size_t bits = 0;
  for (const KeyedCodeword& entry : entries) bits += entry.codeword.length;
  for (std::size_t size = std::max(book::least_block_bytes, bits / 8 + 1);
       size <= book::most_block_bytes; ++size) {
    if (std::optional<detail::Bytes> block = try_size(entries, size)) return *std::move(block);
  }
  throw std::logic_error("a block of the book has no solution");
}

}  // namespace claimeven::book_gen
