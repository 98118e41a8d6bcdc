// Work for several threads, and its results back in the order of the input.
#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <chrono>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <utility>
#include <vector>

#include "claimeven/detail/system/threads.hpp"

namespace claimeven::detail {

/// Works out a result for each index below a size, and hands them on in order, never two at once.
///
/// Threads that met at every index would spend longer on that than on a quick one. So the indices
/// come in chunks. While its work is quick, a thread has a chunk to itself, and meets the others
/// only at the end. After slow work it hands on what is ready, and joins the earliest chunk that
/// has indices left. `Result::elapsed` tells which it was.
template <class Result>
class InOrder {
 public:
  using Sink = std::function<void(std::size_t, const Result&)>;

  InOrder(std::size_t size, Sink sink) : size_(size), sink_(std::move(sink)) {}

  /// Each thread calls its own copy of `work` with indices. After an exception, from it or from the
  /// sink, no further call starts, and the first one is rethrown.
  template <class Work>
  void run(int threads, Work work) {
    if (threads == 1 || size_ <= 1) {
      for (std::size_t index = 0; index < size_; ++index) sink_(index, work(index));
      return;
    }
    run_on_threads(static_cast<int>(std::min<std::size_t>(size_, threads)), [&](int /*member*/) {
      try {
        take_part(work);
      } catch (...) {
        failed_ = true;
        throw;
      }
    });
  }

  /// Hands on the results that are ready. Long work should call this now and then, as the quick
  /// results before it would otherwise wait for its end.
  void hand_on() {
    std::unique_lock lock(mutex_);
    // The thread that is at it looks again before it leaves. If the sink throws, it stays at it.
    if (std::exchange(handing_on_, true)) return;
    while (!unfinished_.empty() && unfinished_.front()->has_next()) {
      Chunk& chunk = *unfinished_.front();
      lock.unlock();
      for (; chunk.has_next(); ++chunk.handed_on) {
        sink_(chunk.first + chunk.handed_on, chunk.results[chunk.handed_on]);
      }
      lock.lock();
      if (chunk.handed_on == chunk.size) unfinished_.pop_front();
    }
    handing_on_ = false;
  }

 private:
  static constexpr std::size_t chunk_size = 64;
  static constexpr std::chrono::microseconds slow{100};

  struct Chunk {
    Chunk(std::size_t from, std::size_t count) : first(from), size(count) {}

    [[nodiscard]] bool has_next() const {
      return handed_on < size && ready[handed_on].load(std::memory_order_acquire);
    }

    std::size_t first;
    std::size_t size;
    std::size_t handed_on = 0;
    std::atomic<std::size_t> started = 0;  ///< May pass the size.
    std::array<std::atomic<bool>, chunk_size> ready{};
    std::array<Result, chunk_size> results{};
  };

  template <class Work>
  void take_part(Work work) {
    bool quick = false;
    while (const std::shared_ptr<Chunk> chunk = next_chunk(/*alone=*/quick)) {
      do {
        if (failed_) return;
        const std::size_t at = chunk->started++;
        if (at >= chunk->size) break;
        chunk->results[at] = work(chunk->first + at);
        quick = chunk->results[at].elapsed < slow;
        chunk->ready[at].store(true, std::memory_order_release);
      } while (quick);
      hand_on();
    }
  }

  /// Null once every index has been started.
  std::shared_ptr<Chunk> next_chunk(bool alone) {
    const std::lock_guard lock(mutex_);
    std::erase_if(open_, [](const auto& chunk) { return chunk->started >= chunk->size; });
    if (opened_ == size_ || (!alone && !open_.empty())) return open_.empty() ? nullptr : open_[0];
    auto chunk = std::make_shared<Chunk>(opened_, std::min(chunk_size, size_ - opened_));
    unfinished_.push_back(chunk);
    open_.push_back(chunk);
    opened_ += chunk->size;
    return chunk;
  }

  std::size_t size_;
  Sink sink_;
  std::atomic<bool> failed_ = false;

  std::mutex mutex_;  ///< For all that follows.
  std::size_t opened_ = 0;
  std::vector<std::shared_ptr<Chunk>> open_;       ///< These may have indices that are not started.
  std::deque<std::shared_ptr<Chunk>> unfinished_;  ///< These have results that are not handed on.
  bool handing_on_ = false;
};

}  // namespace claimeven::detail
