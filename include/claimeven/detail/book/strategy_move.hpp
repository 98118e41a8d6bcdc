// What the search needs to know of strategies.
#pragma once

#include <optional>

#include "claimeven/book.hpp"

namespace claimeven::detail {

struct StrategyMove {
  int column;
  int target;  ///< Its score is at least this.
};

/// Throws BookError.
std::optional<StrategyMove> strategy_move(const Book& book, const Board& board);

}  // namespace claimeven::detail
