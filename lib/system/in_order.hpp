// Results from several threads, back in the order of their input.
#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <mutex>
#include <utility>

namespace claimeven::detail {

/// Hands on results in the order of their indices, whichever order they come in.
template <class Result>
class InOrder {
 public:
  using Sink = std::function<void(std::size_t, const Result&)>;

  explicit InOrder(Sink sink) : sink_(std::move(sink)) {}

  void add(std::size_t index, const Result& result) {
    const std::lock_guard lock(mutex_);
    if (index != next_) {
      early_.emplace(index, result);
      return;
    }
    // If the sink throws, next_ stays behind, and nothing more is handed on.
    sink_(index, result);
    for (++next_; !early_.empty() && early_.begin()->first == next_; ++next_) {
      sink_(next_, early_.begin()->second);
      early_.erase(early_.begin());
    }
  }

 private:
  Sink sink_;
  std::mutex mutex_;
  std::size_t next_ = 0;
  std::map<std::size_t, Result> early_;
};

}  // namespace claimeven::detail
