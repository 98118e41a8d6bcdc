// The search's view of the opening book.
#pragma once

#include "claimeven/book.hpp"
#include "claimeven/detail/search/node.hpp"

namespace claimeven::detail {

/// The book must outlive it. Only searches of the standard board are given one.
class BookProbe {
 public:
  BookProbe() = default;
  explicit BookProbe(const Book& book) : book_(&book), depth_(book.depth()) {}

  /// Whether the book may hold positions with this many stones.
  [[nodiscard]] bool reaches(int ply) const { return ply <= depth_; }

  /// The exact score, or else a range that says nothing. The book reaches the position's ply.
  [[nodiscard]] Range find(Bitboard mover, Bitboard other) const {
    const std::optional<Score> score = book_->find(Unchecked::position(mover, other));
    return score ? Range{score->value(), score->value()} : Range{};
  }

 private:
  const Book* book_ = nullptr;
  int depth_ = -1;
};

}  // namespace claimeven::detail
