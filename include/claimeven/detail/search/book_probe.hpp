// The search's view of the opening book.
#pragma once

#include "claimeven/book.hpp"
#include "claimeven/detail/book/strategy_move.hpp"
#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail {

class BookProbe {
 public:
  BookProbe() = default;

  /// The book must outlive this. A book for other rules reaches nothing.
  BookProbe(const Book& book, const Rules& rules)
      : book_(&book), depth_(book.rules() == rules ? book.depth() : -1) {}

  [[nodiscard]] bool empty() const { return depth_ < 0; }

  /// Whether the book holds whole plies this deep. Past that it has too few positions to be worth a
  /// look from inside a search.
  [[nodiscard]] bool reaches(int ply) const { return ply <= depth_; }

  /// The exact score, or else a range that says nothing. The book is not empty.
  [[nodiscard]] Range find(const Rules& rules, const BoardStones& stones) const {
    CLAIMEVEN_ASSERT(!empty() && book_->rules() == rules);
    const std::optional<Score> score = book_->find(Unchecked::board(rules, stones));
    return score ? Range{score->value(), score->value()} : Range{};
  }

  /// It may have one even if it is empty of scores.
  [[nodiscard]] std::optional<StrategyMove> strategy_move(const Board& board) const {
    return book_ == nullptr ? std::nullopt : detail::strategy_move(*book_, board);
  }

 private:
  const Book* book_ = nullptr;
  int depth_ = -1;
};

}  // namespace claimeven::detail
