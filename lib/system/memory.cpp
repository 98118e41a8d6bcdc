#include "system/memory.hpp"

#include <cstdlib>
#include <limits>
#include <new>

#include "system/linux_limits.hpp"

#if defined(_WIN32)
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#elif !defined(__wasm__)
#include <sys/mman.h>
#include <unistd.h>
#endif

namespace claimeven::detail::memory {
namespace {

constexpr std::uint64_t unknown = std::numeric_limits<std::uint64_t>::max();

}  // namespace

#if defined(__wasm__)

// A WebAssembly memory has no pages of its own to map, and never shrinks.
void* reserve(std::size_t bytes) { return std::calloc(bytes, 1); }
void release(void* block, std::size_t /*bytes*/) { std::free(block); }
bool has_addresses(std::size_t /*bytes*/) { return true; }
bool commit(void* /*data*/, std::size_t /*bytes*/) { return true; }
bool decommit(void* /*data*/, std::size_t /*bytes*/) { return false; }
std::uint64_t available() { return unknown; }

#else

bool has_addresses(std::size_t bytes) {
  void* const block = reserve(bytes);
  if (block != nullptr) release(block, bytes);
  return block != nullptr;
}

#if defined(_WIN32)

void* reserve(std::size_t bytes) {
  return VirtualAlloc(nullptr, bytes, MEM_RESERVE, PAGE_NOACCESS);
}
void release(void* block, std::size_t /*bytes*/) { VirtualFree(block, 0, MEM_RELEASE); }

bool commit(void* data, std::size_t bytes) {
  return VirtualAlloc(data, bytes, MEM_COMMIT, PAGE_READWRITE) != nullptr;
}
bool decommit(void* data, std::size_t bytes) { return VirtualFree(data, bytes, MEM_DECOMMIT) != 0; }

std::uint64_t available() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  return GlobalMemoryStatusEx(&status) != 0 ? status.ullAvailPhys : unknown;
}

#else

namespace {

void* map_nothing(void* where, std::size_t bytes, int flags) {
  void* const block = mmap(where, bytes, PROT_NONE, MAP_PRIVATE | MAP_ANON | flags, -1, 0);
  return block == MAP_FAILED ? nullptr : block;  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

void* reserve(std::size_t bytes) { return map_nothing(nullptr, bytes, 0); }
void release(void* block, std::size_t bytes) { munmap(block, bytes); }

bool commit(void* data, std::size_t bytes) {
#if defined(MADV_HUGEPAGE)
  madvise(data, bytes, MADV_HUGEPAGE);
#endif
  return mprotect(data, bytes, PROT_READ | PROT_WRITE) == 0;
}

// On macOS and the BSDs, MADV_DONTNEED need neither free nor zero. A new mapping does both.
bool decommit(void* data, std::size_t bytes) {
  return map_nothing(data, bytes, MAP_FIXED) != nullptr;
}

std::uint64_t available() {
#if defined(__linux__)
  try {
    return LinuxLimits().available_memory().value_or(unknown);
  } catch (const std::bad_alloc&) {
    return 0;
  }
#else
  // POSIX has no word for what is free, so count on half of the machine.
  const auto pages = sysconf(_SC_PHYS_PAGES);
  return pages > 0 ? static_cast<std::uint64_t>(pages) * sysconf(_SC_PAGESIZE) / 2 : unknown;
#endif
}

#endif
#endif

}  // namespace claimeven::detail::memory
