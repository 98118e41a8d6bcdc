// Little-endian integers and checksums, for the files that the project writes.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <utility>
#include <vector>

namespace claimeven::detail {

using Bytes = std::vector<std::byte>;
using ByteView = std::span<const std::byte>;

/// Compilers turn this into one load.
template <class Unsigned>
constexpr Unsigned load(const std::byte* from) {
  return [from]<std::size_t... Index>(std::index_sequence<Index...>) {
    return static_cast<Unsigned>(
        ((std::to_integer<std::uint64_t>(from[Index]) << (8 * Index)) | ...));
  }
  (std::make_index_sequence<sizeof(Unsigned)>());
}

template <class Unsigned>
void append(Bytes& to, std::uint64_t value) {
  for (std::size_t i = 0; i < sizeof(Unsigned); ++i)
    to.push_back(static_cast<std::byte>(value >> (8 * i)));
}

void append(Bytes& to, ByteView bytes);

inline ByteView bytes_of(std::string_view text) { return std::as_bytes(std::span(text)); }

/// The CRC-32 of zlib and PNG, continued from `before`.
std::uint32_t crc32(ByteView bytes, std::uint32_t before = 0);

/// Whether the last four bytes are the checksum of the others.
inline bool is_sealed(ByteView bytes) {
  return bytes.size() >= 4 &&
         load<std::uint32_t>(&bytes[bytes.size() - 4]) == crc32(bytes.first(bytes.size() - 4));
}

}  // namespace claimeven::detail
