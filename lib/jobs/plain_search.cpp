#include "jobs/plain_search.hpp"

#include <stdexcept>

#include "claimeven/detail/solver/quick_range.hpp"
#include "jobs/engine_access.hpp"

namespace claimeven::detail {

PlainSearch::PlainSearch(std::size_t table_bytes) : table_(table_bytes / sizeof(Entry) + 1) {}

std::optional<bool> PlainSearch::reaches(const Board& board, int target, std::uint64_t node_limit) {
  nodes_ = 0;
  node_limit_ = node_limit;
  return search(board, target);
}

std::optional<bool> PlainSearch::look_up(const Board& board, int target) {
  if (const Range range = range_without_search(board); range.decides(target)) {
    return range.lower >= target;
  }
  const Entry& entry = slot(board);
  if (entry.key != board.key() || !Range{entry.lower, entry.upper}.decides(target)) {
    return std::nullopt;
  }
  return entry.lower >= target;
}

std::optional<bool> PlainSearch::search(const Board& board, int target) {
  if (const std::optional<bool> known = look_up(board, target)) return known;
  if (nodes_ == node_limit_) return std::nullopt;
  ++nodes_;

  // The order only ranks the moves. Which ones must be searched is decided here.
  BoardColumnSet open;
  for (const int column : board.legal_moves()) {
    const std::optional<bool> refuted = look_up(board.after(column), 1 - target);
    if (!refuted) open.insert(column);
    if (refuted == false) return true;
  }
  bool reached = false;
  int tried = 0;
  for (MoveQueue columns = search_order(board, target); !reached && !columns.empty();) {
    const int column = columns.pop();
    if (!open.contains(column)) continue;
    const std::optional<bool> refuted = search(board.after(column), 1 - target);
    if (!refuted) return std::nullopt;
    reached = !*refuted;
    ++tried;
  }
  if (!reached && tried != open.size()) throw std::logic_error("the order of moves left one out");

  Entry& entry = slot(board);
  if (entry.key != board.key()) entry = {board.key(), -infinity, infinity};
  (reached ? entry.lower : entry.upper) = static_cast<std::int8_t>(reached ? target : target - 1);
  return reached;
}

}  // namespace claimeven::detail
