#include "claimeven/detail/system/pages.hpp"

#include <algorithm>
#include <cstring>
#include <limits>
#include <memory>
#include <new>

#include "system/memory.hpp"

namespace claimeven::detail {
namespace {

/// The size of a huge page. A block starts at a multiple of it, and grows by whole ones.
constexpr std::size_t page_step = Pages::first_bytes;

/// Asking the system what it can spare would slow a short search down.
constexpr std::size_t taken_without_asking = std::size_t{8} << 20;

constexpr std::size_t whole_steps(std::size_t bytes) {
  return (bytes + page_step - 1) / page_step * page_step;
}
constexpr std::size_t block_bytes(std::size_t bytes) {
  return whole_steps(bytes) + memory::alignment;
}

/// Where addresses are short, as under `ulimit -v`, the rest of the program needs some too.
bool leaves_addresses(std::size_t bytes) {
  return memory::has_addresses(bytes + std::min(bytes, std::size_t{256} << 20));
}

/// Linux grants memory that it does not have, and kills the process that then touches it.
bool can_spare(std::size_t bytes) { return bytes <= memory::available() / 8 * 7; }

}  // namespace

Pages::Pages(std::size_t most_bytes)
    : most_bytes_(std::min(most_bytes, std::numeric_limits<std::size_t>::max() / 2)) {
  while (true) {
    const bool least = most_bytes_ <= first_bytes;
    if (least || leaves_addresses(most_bytes_)) block_ = memory::reserve(block_bytes(most_bytes_));
    if (block_ != nullptr) break;
    if (least) throw std::bad_alloc();
    most_bytes_ = whole_steps(most_bytes_ / 2);
  }
  data_ = block_;
  std::size_t space = block_bytes(most_bytes_);
  std::align(memory::alignment, most_bytes_, data_, space);
  if (!memory::commit(data_, first_bytes)) {
    memory::release(block_, block_bytes(most_bytes_));
    throw std::bad_alloc();
  }
  usable_ = first_bytes;
}

Pages::~Pages() { memory::release(block_, block_bytes(most_bytes_)); }

std::size_t Pages::grow(std::size_t bytes) {
  bytes = std::min(bytes, most_bytes_);
  if (bytes > usable_ && !refused_) {
    const std::lock_guard lock(growing_);
    const std::size_t before = usable_;
    const std::size_t after = whole_steps(bytes);
    if (after <= before) return bytes;
    if ((after <= taken_without_asking || can_spare(after - before)) &&
        memory::commit(static_cast<char*>(data_) + before, after - before)) {
      usable_ = after;
    } else {
      refused_ = true;
    }
  }
  return std::min(bytes, usable_.load());
}

void Pages::clear(std::size_t written) {
  // The first bytes stay: the next search needs them at once.
  if (usable_ > first_bytes &&
      memory::decommit(static_cast<char*>(data_) + first_bytes, usable_ - first_bytes)) {
    usable_ = first_bytes;
  }
  std::memset(data_, 0, std::min(written, usable_.load()));
  refused_ = false;
}

}  // namespace claimeven::detail
