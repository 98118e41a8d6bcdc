// Books for other rules than the usual.

#include <gmock/gmock.h>

#include <random>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "support/books.hpp"
#include "support/errors.hpp"
#include "support/late_game.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using detail::Bytes;

/// Holds a book against the plain reference in every position that can follow some moves.
class BookCheck {
 public:
  BookCheck(const std::vector<int>& root, const Rules& rules, int depth)
      : bytes_(build_book(Board::from_columns(root, rules), depth)),
        book_(Book::from_bytes(bytes_)) {
    EXPECT_EQ(book_.rules(), rules);
    EXPECT_EQ(book_.depth(), depth);
    EXPECT_EQ(book_.root_board(), Board::from_columns(root, rules));
    visit(book_.root_board(), PlainBoard(root, rules));
  }

  [[nodiscard]] std::size_t positions() const { return seen_.size(); }

 private:
  void visit(const Board& board, const PlainBoard& plain) {
    if (::testing::Test::HasFailure() || !seen_.insert(board).second) return;
    if (board.ply() > book_.depth()) {
      ASSERT_EQ(book_.find(board), std::nullopt) << board;
      return;
    }
    const Score score(reference_.solve(plain));
    ASSERT_EQ(book_.find(board), score) << board;
    ASSERT_EQ(book_.find(board.mirrored()), score) << board;
    for (const int column : board.legal_moves()) visit(board.after(column), plain.after(column));
  }

  Bytes bytes_;
  Book book_;
  PlainSolver reference_;
  std::unordered_set<Board> seen_;
};

TEST(OtherBooks, AWholeBookAgreesWithThePlainReference) {
  EXPECT_EQ(BookCheck({}, {4, 4}, 16).positions(), 161'029U);
  EXPECT_GT(BookCheck({}, {4, 4, 3}, 16).positions(), 10'000U);
  EXPECT_GT(BookCheck({}, {5, 4, 3}, 6).positions(), 1000U);
}

TEST(OtherBooks, LateBooksAgreeWithThePlainReference) {
  std::mt19937_64 random(1);
  for (const Rules& rules : {Rules(8, 7), Rules(9, 6), Rules(12, 4), Rules(4, 15), Rules(5, 11, 5),
                             Rules(7, 8), Rules(5, 5), Rules(7, 6, 5), Rules(10, 5, 6)}) {
    SCOPED_TRACE(to_string(rules));
    const int ply = rules.cells() - 12;
    for (const int plies : {0, 3, 6}) {
      const std::vector<int> root = late_game(random, rules, ply + plies % 2);
      EXPECT_GT(BookCheck(root, rules, static_cast<int>(root.size()) + plies).positions(), 1U);
    }
  }
}

TEST(OtherBooks, TheSolverUsesABookForItsOwnRulesAlone) {
  const Rules own(5, 4);
  const Bytes bytes = build_book(Board(own), 4);
  const Book book = Book::from_bytes(bytes);
  Solver solver({.threads = 1, .book = book});
  Solver plain({.threads = 1, .book = {}});
  const BoardSearchResult found = solver.search(Board(own), {.every_move = true});
  EXPECT_EQ(found.nodes, 0U);
  EXPECT_EQ(found.moves, plain.search(Board(own), {.every_move = true}).moves);

  for (const Rules& other : {Rules(5, 4, 3), Rules(4, 5), Rules(5, 5), Rules(6, 4)}) {
    const Board board = Board(other).after(2);
    EXPECT_EQ(book.find(board), std::nullopt);
    EXPECT_EQ(solver.score_moves(board), plain.score_moves(board));
  }
  EXPECT_EQ(book.find(Position()), std::nullopt);
  EXPECT_THAT([&] { return book.root(); }, fails_with<Error>(ErrorCode::bad_rules, "5x4"));
}

TEST(OtherBooks, TheUsualSizeWithAnotherLineIsAnotherGame) {
  const Position position = Position::from_moves("4");
  const Board board = Board::from_moves("4", {7, 6, 3});
  const Bytes bytes = build_book(board, 3);
  EXPECT_EQ(detail::load<std::uint32_t>(&bytes[8]), 2U) << "readers of version 1 must refuse it";
  EXPECT_NE(Book::from_bytes(bytes).find(board), std::nullopt);
  EXPECT_EQ(Book::from_bytes(bytes).find(position), std::nullopt);
}

TEST(OtherBooks, TheGreatestDepthKeepsTheListsWithinMemory) {
  using book_gen::greatest_depth;
  EXPECT_EQ(greatest_depth(Board(Rules(7, 6, 5))), greatest_depth(Board(Rules())));
  EXPECT_EQ(greatest_depth(Board(Rules(5, 4))), 20);
  EXPECT_EQ(greatest_depth(Board(Rules(12, 4))), 10);
}

}  // namespace
}  // namespace claimeven::testing
