// The search's view of the opening book.
#pragma once

#include "claimeven/book.hpp"
#include "claimeven/detail/rules/scores.hpp"

namespace claimeven::detail {

class BookProbe {
 public:
  BookProbe() = default;

  /// The book must outlive this. A book for other rules reaches nothing.
  BookProbe(const Book& book, const Rules& rules)
      : book_(&book), depth_(book.rules() == rules ? book.depth() : -1) {}

  /// Whether the book may hold positions with this many stones.
  [[nodiscard]] bool reaches(int ply) const { return ply <= depth_; }

  /// The exact score, or else a range that says nothing. The book reaches the position's ply.
  [[nodiscard]] Range find(const Rules& rules, const BoardStones& stones) const {
    CLAIMEVEN_ASSERT(reaches(count(stones.mover | stones.other)) && book_->rules() == rules);
    const std::optional<Score> score = book_->find(Unchecked::board(rules, stones));
    return score ? Range{score->value(), score->value()} : Range{};
  }

 private:
  const Book* book_ = nullptr;
  int depth_ = -1;
};

}  // namespace claimeven::detail
