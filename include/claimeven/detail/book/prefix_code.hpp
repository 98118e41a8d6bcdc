// A canonical prefix code for scores.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "claimeven/detail/book/format.hpp"
#include "claimeven/detail/system/bytes.hpp"

namespace claimeven::detail::book {

/// Codewords count upwards, in the order of their lengths and then of their symbols.
class PrefixCode {
 public:
  struct Codeword {
    std::uint64_t bits = 0;  ///< The first bit is the highest.
    int length = 0;
  };

  PrefixCode() = default;

  /// From each symbol's length, which is below their number, and 0 if the symbol has no codeword.
  explicit PrefixCode(ByteView lengths) : symbols_(static_cast<int>(lengths.size())) {
    CLAIMEVEN_ASSERT(symbols_ <= most_symbols);
    for (const std::byte length : lengths) ++of_length_[std::to_integer<std::size_t>(length)];
    std::array<std::uint8_t, most_symbols> places{};
    for (int length = 2; length < symbols_; ++length) {
      places[length] = static_cast<std::uint8_t>(places[length - 1] + of_length_[length - 1]);
    }
    for (int symbol = 0; symbol < symbols_; ++symbol) {
      const auto length = std::to_integer<std::size_t>(lengths[symbol]);
      if (length != 0) in_order_[places[length]++] = static_cast<std::uint8_t>(symbol);
    }
  }

  [[nodiscard]] std::array<Codeword, most_symbols> codewords() const {
    std::array<Codeword, most_symbols> words{};
    std::uint64_t bits = 0;
    std::size_t place = 0;
    for (int length = 1; length < symbols_; ++length, bits *= 2) {
      for (int i = 0; i < of_length_[length]; ++i) words[in_order_[place++]] = {bits++, length};
    }
    return words;
  }

  /// The symbol whose codeword is `bit(0)`, `bit(1)` and so on.
  template <class Bit>
  [[nodiscard]] std::optional<int> decode(const Bit& bit) const {
    std::uint64_t rank = 0;  // Among the words of this length that no shorter codeword begins.
    std::size_t place = 0;
    for (int length = 1; length < symbols_; ++length) {
      rank = 2 * rank + bit(length - 1);
      if (rank < of_length_[length]) return in_order_[place + rank];
      rank -= of_length_[length];
      place += of_length_[length];
    }
    return std::nullopt;
  }

 private:
  static_assert(most_symbols <= 64, "a codeword is one word");

  int symbols_ = 0;
  std::array<std::uint8_t, most_symbols> of_length_{};
  std::array<std::uint8_t, most_symbols> in_order_{};
};

}  // namespace claimeven::detail::book
