// Zeroed memory from the operating system.
#pragma once

#include <cstddef>

namespace claimeven::detail {

/// A block of zeroed memory, on huge pages where the system offers them. A page takes up physical
/// memory only once it is touched.
class Pages {
 public:
  /// Throws std::bad_alloc.
  explicit Pages(std::size_t bytes);
  ~Pages();
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;

  /// Aligned to a cache line at least.
  [[nodiscard]] void* data() const { return data_; }

  /// Zeroes the first `bytes`, by giving pages back to the system where that is cheaper.
  void zero(std::size_t bytes);

 private:
  void* block_;
  std::size_t block_bytes_;
  void* data_;
};

}  // namespace claimeven::detail
