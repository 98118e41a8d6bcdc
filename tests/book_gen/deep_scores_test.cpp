// The single positions that a book holds past its depth.

#include <gmock/gmock.h>

#include <random>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "support/books.hpp"
#include "support/errors.hpp"

namespace claimeven::testing {
namespace {

using book_gen::Key;
using detail::Bytes;

Key key_of(const Board& board) { return detail::book::key_of(detail::canonical(board)); }

/// A position whose score takes a search.
Board open_position(std::mt19937_64& random, const Rules& rules) {
  for (;;) {
    const int ply = rules.cells() / 2;
    const Board board = Board::from_columns(
        detail::random_game(random, ply, ply + 3, detail::Style::careful, Board(rules)), rules);
    if (!detail::book::quick_score(board)) return board;
  }
}

TEST(DeepScores, HoldTheirPositionsAndNoOthers) {
  std::mt19937_64 random(1);
  Solver solver({.threads = 1, .book = {}});
  for (const Rules& rules : {Rules(), Rules(6, 5), Rules(8, 7)}) {
    const Board root = open_position(random, rules);
    Bytes bytes = build_book(root, root.ply());
    std::map<Key, int> all;
    for (const int more : {1, 1, 1, 30}) {
      std::map<Key, int> scores;
      for (int i = 0; i < more; ++i) {
        const Board board = open_position(random, rules);
        all[key_of(board)] = scores[key_of(board)] = solver.solve(board).value();
      }
      bytes = book_gen::with_deep_scores(Book::from_bytes(bytes), scores);

      const Book book = Book::from_bytes(bytes);
      EXPECT_EQ(book.depth(), root.ply());
      EXPECT_EQ(book.find(root), solver.solve(root));
      for (const auto& [key, score] : all) {
        const Board board = book_gen::board_of(key, rules);
        EXPECT_EQ(book.find(board), Score(score)) << board;
        EXPECT_EQ(book.find(board.mirrored()), Score(score)) << board;
        for (const int column : board.legal_moves()) {
          const Board next = board.after(column);
          EXPECT_EQ(book.find(next).has_value(), all.contains(key_of(next))) << next;
        }
      }
    }
  }
}

TEST(DeepScores, SpareTheSolverItsSearch) {
  std::mt19937_64 random(2);
  Solver plain({.threads = 1, .book = {}});
  const Bytes base = build_book(Position::from_moves("44444435533557"), 14);
  for (int i = 0; i < 20; ++i) {
    const Board board = open_position(random, Rules());
    const Board next = board.after(plain.best_move(board).value());
    std::map<Key, int> scores{{key_of(board), plain.solve(board).value()}};
    if (!detail::book::settled_score(next)) scores[key_of(next)] = plain.solve(next).value();
    const Bytes bytes = book_gen::with_deep_scores(Book::from_bytes(base), scores);

    Solver solver({.threads = 1, .book = Book::from_bytes(bytes)});
    EXPECT_EQ(solver.search(board).nodes, 0U);
    EXPECT_EQ(solver.score_moves(board), plain.score_moves(board)) << board;
    EXPECT_EQ(solver.best_moves(board), plain.best_moves(board)) << board;
  }
}

TEST(DeepScores, OfTheWrongSizeAreRefused) {
  Bytes bytes = build_book(Position::from_moves("44444435533557"), 14);
  const detail::ByteView section = detail::bytes_of({"DEEP\3\0\0\0abc", 11});
  bytes.insert(bytes.begin() + 32, section.begin(), section.end());
  EXPECT_THAT([&] { Book::from_bytes(resealed(bytes)); },
              fails_with<BookError>(ErrorCode::book_damaged, "deeper positions"));
}

}  // namespace
}  // namespace claimeven::testing
