// Alpha-beta that knows only the rules.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// It has no follow-up bounds, and its keys hold every stone. Of the kernel it takes only the order
/// of moves. One object serves one set of rules.
class PlainSearch {
 public:
  explicit PlainSearch(std::size_t table_bytes);

  /// Whether the score reaches `target`. None if `node_limit` nodes do not tell.
  std::optional<bool> reaches(const Board& board, int target, std::uint64_t node_limit);

  /// Of the latest search.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

 private:
  struct Entry {
    std::array<std::uint64_t, 2> key;  ///< No position's is zero.
    std::int8_t lower;
    std::int8_t upper;
  };

  std::optional<bool> search(const Board& board, int target);
  std::optional<bool> look_up(const Board& board, int target);
  Entry& slot(const Board& board) { return table_[board.hash() % table_.size()]; }

  std::vector<Entry> table_;
  std::uint64_t nodes_ = 0;
  std::uint64_t node_limit_ = 0;
};

}  // namespace claimeven::detail
