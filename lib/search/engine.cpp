#include "claimeven/detail/search/engine.hpp"

#include <algorithm>

namespace claimeven::detail {

Engine::BorrowedTables::BorrowedTables(Engine& engine) : engine_(engine) {
  const std::thread::id user = std::this_thread::get_id();
  const std::lock_guard lock(engine.mutex_);
  if (engine.idle_.empty()) {
    // With room for all tables, giving them back cannot fail.
    engine.idle_.reserve(++engine.tables_made_);
    tables_ = engine.make_thread_tables();
  } else {
    // The tables that this thread had before are still in its core's cache.
    const auto own = std::ranges::find(engine.idle_, user, &ThreadTables::last_user);
    if (own != engine.idle_.end()) own->swap(engine.idle_.back());
    tables_ = std::move(engine.idle_.back());
    engine.idle_.pop_back();
  }
  tables_->last_user = user;
}

Engine::BorrowedTables::~BorrowedTables() {
  const std::lock_guard lock(engine_.mutex_);
  engine_.idle_.push_back(std::move(tables_));
}

void Engine::make_room(std::uint64_t nodes) {
  begin_to_make_room(nodes);
  while (move_some_entries()) {
  }
}

void Engine::clear() {
  clear_shared_table();
  for (const std::unique_ptr<ThreadTables>& tables : idle_) tables->clear();
}

}  // namespace claimeven::detail
