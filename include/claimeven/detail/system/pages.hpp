// Zeroed memory from the operating system.
#pragma once

#include <atomic>
#include <cstddef>
#include <mutex>

namespace claimeven::detail {

/// A block of zeroed memory that grows in place, on huge pages where the system offers them. Past
/// the part that it has grown to, it holds addresses only.
class Pages {
 public:
  /// So much, or the whole of a smaller block, is usable at all times.
  static constexpr std::size_t first_bytes = std::size_t{2} << 20;

  /// Throws std::bad_alloc if not even the first bytes are to be had.
  explicit Pages(std::size_t most_bytes);
  ~Pages();
  Pages(const Pages&) = delete;
  Pages& operator=(const Pages&) = delete;

  /// Aligned to a cache line at least.
  [[nodiscard]] void* data() const { return data_; }

  /// Makes the first `bytes` usable, if the system can spare them, and gives how many of them are.
  /// After a refusal it does not ask again until clear(). Any thread may call it.
  std::size_t grow(std::size_t bytes);

  /// Shrinks to the first bytes, and zeroes them. Only the first `written` may have been written.
  void clear(std::size_t written);

 private:
  std::size_t most_bytes_;
  void* block_ = nullptr;
  void* data_ = nullptr;
  std::atomic<std::size_t> usable_ = 0;
  std::atomic<bool> refused_ = false;
  std::mutex growing_;
};

}  // namespace claimeven::detail
