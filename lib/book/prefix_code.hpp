// A canonical prefix code for scores.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "book/format.hpp"
#include "system/bytes.hpp"

namespace claimeven::detail::book {

/// Codewords count upwards, in the order of their lengths and then of their symbols.
class PrefixCode {
 public:
  struct Codeword {
    std::uint64_t bits = 0;  ///< The first bit is the highest.
    int length = 0;
  };

  PrefixCode() = default;

  /// From each symbol's length, which is below `symbols`, and 0 if the symbol has no codeword.
  explicit PrefixCode(ByteView lengths) {
    for (const std::byte length : lengths) ++of_length_[std::to_integer<std::size_t>(length)];
    std::array<std::uint8_t, symbols> places{};
    for (std::size_t length = 2; length < symbols; ++length) {
      places[length] = static_cast<std::uint8_t>(places[length - 1] + of_length_[length - 1]);
    }
    for (std::uint8_t symbol = 0; symbol < symbols; ++symbol) {
      const auto length = std::to_integer<std::size_t>(lengths[symbol]);
      if (length != 0) in_order_[places[length]++] = symbol;
    }
  }

  [[nodiscard]] std::array<Codeword, symbols> codewords() const {
    std::array<Codeword, symbols> words{};
    std::uint64_t bits = 0;
    std::size_t place = 0;
    for (int length = 1; length < symbols; ++length, bits *= 2) {
      for (int i = 0; i < of_length_[length]; ++i) words[in_order_[place++]] = {bits++, length};
    }
    return words;
  }

  /// The symbol whose codeword is `bit(0)`, `bit(1)` and so on.
  template <class Bit>
  [[nodiscard]] std::optional<int> decode(const Bit& bit) const {
    std::uint64_t rank = 0;  // Among the words of this length that no shorter codeword begins.
    std::size_t place = 0;
    for (int length = 1; length < symbols; ++length) {
      rank = 2 * rank + bit(length - 1);
      if (rank < of_length_[length]) return in_order_[place + rank];
      rank -= of_length_[length];
      place += of_length_[length];
    }
    return std::nullopt;
  }

 private:
  std::array<std::uint8_t, symbols> of_length_{};
  std::array<std::uint8_t, symbols> in_order_{};
};

}  // namespace claimeven::detail::book
