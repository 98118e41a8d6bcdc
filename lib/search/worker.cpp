#include "claimeven/detail/search/worker.hpp"

namespace claimeven::detail {

bool Worker::check_in() {
  const std::uint64_t fresh = unreported_nodes();
  reported_ = nodes_;
  const std::uint64_t allowance = supervisor_.check_in(*this, fresh);
  next_check_in_ = nodes_ + allowance;
  unwinding_ = allowance == 0;

  // Give up the outermost search that a teammate has finished in the meantime.
  for (std::size_t depth = 0; depth < depth_ && !unwinding_; ++depth) {
    const auto& [key, target] = path_[depth];
    const Range known = table_.find(key, key.hash());
    if (known.decides(target)) {
      unwinding_ = true;
      overtaken_depth_ = depth;
      overtaken_bound_ = known.bound_for(target);
    }
  }
  return !unwinding_;
}

}  // namespace claimeven::detail
