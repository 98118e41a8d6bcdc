#include "claimeven/detail/search/memory.hpp"

#include <algorithm>

namespace claimeven::detail {

Memory::Loan::Loan(Memory& memory) : memory_(memory) {
  const std::thread::id user = std::this_thread::get_id();
  const std::lock_guard lock(memory.mutex_);
  if (memory.idle_.empty()) {
    // With room for all notes, giving them back cannot fail.
    memory.idle_.reserve(++memory.notes_made_);
    notes_ = std::make_unique_for_overwrite<Notes>();
  } else {
    // The notes that this thread had before are still in its core's cache.
    const auto own = std::ranges::find(memory.idle_, user, &Notes::last_user);
    if (own != memory.idle_.end()) own->swap(memory.idle_.back());
    notes_ = std::move(memory.idle_.back());
    memory.idle_.pop_back();
  }
  notes_->last_user = user;
}

Memory::Loan::~Loan() {
  const std::lock_guard lock(memory_.mutex_);
  memory_.idle_.push_back(std::move(notes_));
}

void Memory::clear() {
  table_.clear();
  for (const std::unique_ptr<Notes>& notes : idle_) {
    notes->late_table.clear();
    notes->history = {};
  }
}

}  // namespace claimeven::detail
