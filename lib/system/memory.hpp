// Each system's calls for addresses and the memory behind them.
#pragma once

#include <cstddef>
#include <cstdint>

namespace claimeven::detail::memory {

/// The start of a huge page, or of a cache line where there are no pages.
#if defined(__wasm__)
inline constexpr std::size_t alignment = 64;
#else
inline constexpr std::size_t alignment = std::size_t{2} << 20;
#endif

/// Addresses that are not yet usable. Null if there are not so many in a row.
void* reserve(std::size_t bytes);
void release(void* block, std::size_t bytes);

/// Whether reserve() would succeed, as far as that is cheap to know.
bool has_addresses(std::size_t bytes);

/// Puts zeroed memory behind reserved addresses. False if the system refuses.
bool commit(void* data, std::size_t bytes);

/// Gives the memory back and keeps the addresses. False if it stays as it was.
bool decommit(void* data, std::size_t bytes);

/// The bytes that this process could still take, without swapping or passing a container's limit.
std::uint64_t available();

}  // namespace claimeven::detail::memory
