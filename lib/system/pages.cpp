#include "claimeven/detail/system/pages.hpp"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <limits>
#include <memory>
#include <new>

#if defined(__linux__)
#include <sys/mman.h>
#endif

namespace claimeven::detail {
namespace {

#if defined(__linux__)

constexpr std::size_t alignment = std::size_t{2} << 20;  // A huge page.

void* acquire(std::size_t bytes) {
  void* block = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  return block == MAP_FAILED ? nullptr : block;  // NOLINT(performance-no-int-to-ptr)
}
void release(void* block, std::size_t bytes) { munmap(block, bytes); }
void prefer_huge_pages(void* data, std::size_t bytes) { madvise(data, bytes, MADV_HUGEPAGE); }
bool discard(void* data, std::size_t bytes) { return madvise(data, bytes, MADV_DONTNEED) == 0; }

#else

constexpr std::size_t alignment = 64;

// Allocators serve a large calloc with fresh pages, without writing to them.
void* acquire(std::size_t bytes) { return std::calloc(bytes, 1); }
void release(void* block, std::size_t /*bytes*/) { std::free(block); }
void prefer_huge_pages(void* /*data*/, std::size_t /*bytes*/) {}
bool discard(void* /*data*/, std::size_t /*bytes*/) { return false; }

#endif

}  // namespace

Pages::Pages(std::size_t bytes) : block_bytes_(bytes + alignment) {
  if (bytes > std::numeric_limits<std::size_t>::max() - alignment) throw std::bad_alloc();
  data_ = block_ = acquire(block_bytes_);
  if (block_ == nullptr) throw std::bad_alloc();
  std::size_t space = block_bytes_;
  std::align(alignment, bytes, data_, space);
  prefer_huge_pages(data_, bytes);
}

Pages::~Pages() { release(block_, block_bytes_); }

void Pages::zero(std::size_t bytes) {
  // The first page stays: the next search needs it at once.
  const std::size_t kept = std::min(bytes, alignment);
  const bool discarded = bytes > kept && discard(static_cast<char*>(data_) + kept, bytes - kept);
  std::memset(data_, 0, discarded ? kept : bytes);
}

}  // namespace claimeven::detail
