// The book's format and its use by the solver, on small books.

#include <gmock/gmock.h>

#include <random>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/rules/random_game.hpp"
#include "io/sets/sets.hpp"
#include "support/books.hpp"
#include "support/errors.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using namespace io;

using detail::Bytes;

const char* const middle_game = "44444435533557";

/// Calls `visit` with the moves of each position that can follow `moves`, up to `depth`.
template <class Visit>
void walk(const MoveList& moves, int depth, std::unordered_set<Position>& seen,
          const Visit& visit) {
  const Position position = Position::from_columns(moves);
  if (moves.size() > depth || !seen.insert(position).second) return;
  visit(moves);
  for (const int column : position.legal_moves()) {
    MoveList next = moves;
    next.push_back(column);
    walk(next, depth, seen, visit);
  }
}

TEST(Book, EveryScoreAgreesWithAlphaBeta) {
  std::mt19937_64 random(1);
  PlainSolver reference;
  for (int i = 0; i < 40; ++i) {
    const MoveList root = detail::random_game(random, 27, 39, detail::Style::careful);
    const int depth = std::min(Standard::cells, root.size() + i % 8);
    const Bytes bytes = build_book(Position::from_columns(root), depth);
    const Book book = Book::from_bytes(bytes);
    EXPECT_EQ(book.depth(), depth);
    EXPECT_EQ(book.root(), Position::from_columns(root));
    std::unordered_set<Position> seen;
    walk(root, depth, seen, [&](const MoveList& moves) {
      const Score score(reference.solve(PlainBoard(moves)));
      ASSERT_EQ(book.find(Position::from_columns(moves)), score) << to_string(moves);
      ASSERT_EQ(book.find(Position::from_columns(moves).mirrored()), score) << to_string(moves);
    });
  }
}

TEST(Book, HoldsWhatFollowsItsRootAndNothingElse) {
  const MoveList root = Position::from_moves(middle_game).find_moves();
  const Bytes bytes = build_book(Position::from_columns(root), 18);
  const Book book = Book::from_bytes(bytes);
  std::unordered_set<Position> inside;
  walk(root, 18, inside, [](const MoveList&) {});

  // Some of these hold all the root's stones, and yet cannot follow it.
  std::unordered_set<Position> seen;
  walk(Position::from_moves("444444355335").find_moves(), 19, seen, [&](const MoveList& moves) {
    const Position position = Position::from_columns(moves);
    ASSERT_EQ(book.find(position).has_value(),
              inside.contains(position) || inside.contains(position.mirrored()))
        << to_string(moves);
  });
  EXPECT_EQ(Book().find(Position()), std::nullopt);
}

TEST(Book, TheSolverUsesItAtTheRootAndInsideTheSearch) {
  const Position before = Position::from_moves("44444433");
  const Position root = before.after(2).after(1);
  const Bytes bytes = build_book(root, 12);
  const auto solver = [&](bool with_book) {
    return Solver({.threads = 1, .book = with_book ? Book::from_bytes(bytes) : Book()});
  };
  EXPECT_EQ(solver(true).search(root, {.every_move = true}).nodes, 0U);

  // The parent is outside the book, so the search meets it further down.
  const SearchResult with = solver(true).search(before.after(2));
  const SearchResult without = solver(false).search(before.after(2));
  EXPECT_EQ(with.score, without.score);
  EXPECT_LT(with.nodes, without.nodes);

  Solver plain = solver(false);
  for (const Position& position : {before.after(2), root, root.after(1), root.after(1).after(4)}) {
    const Analysis analysis = solver(true).analyze(position);
    EXPECT_EQ(analysis.scores, plain.score_moves(position));
    EXPECT_EQ(analysis.best_line.size(), analysis.score.plies_to_end(position));
    EXPECT_EQ(solver(true).best_moves(position), analysis.best_moves);
    EXPECT_TRUE(analysis.best_moves.contains(solver(true).best_move(position).value()));
  }
}

TEST(Book, RefusesEveryTruncationAndChangedByte) {
  const Bytes bytes = build_book(Position::from_moves(middle_game), 17);
  for (std::size_t at = 0; at < bytes.size(); at += at < 64 || at + 700 > bytes.size() ? 1 : 97) {
    EXPECT_THROW(Book::from_bytes(std::span(bytes).first(at)), BookError) << at;
    Bytes changed = bytes;
    changed[at] ^= std::byte{1} << (at % 8);
    EXPECT_THROW(Book::from_bytes(changed), BookError) << at;
  }
}

TEST(Book, NamesWhatIsWrong) {
  const Bytes bytes = build_book(Position::from_moves(middle_game), 15);
  const auto with = [&](std::size_t at, int value) {
    Bytes changed = bytes;
    changed[at] = static_cast<std::byte>(value);
    return [file = resealed(changed)] { Book::from_bytes(file); };
  };
  EXPECT_THAT(with(0, 'P'), fails_with<BookError>(ErrorCode::not_a_book));
  EXPECT_THAT(with(8, 2), fails_with<BookError>(ErrorCode::book_too_new, "version 2"));
  EXPECT_THAT(with(12, 8), fails_with<BookError>(ErrorCode::not_a_book, "8x6"));
  EXPECT_THAT(with(14, 43), fails_with<BookError>(ErrorCode::book_damaged, "depth"));
  EXPECT_THAT(with(16, 0), fails_with<BookError>(ErrorCode::book_damaged, "root"));
  EXPECT_THAT(with(32, 'x'), fails_with<BookError>(ErrorCode::book_damaged, "no section WGHT"));
  EXPECT_THAT([&] { Book::from_bytes(std::span(bytes).first(100)); },
              fails_with<BookError>(ErrorCode::book_damaged, "truncated"));
  EXPECT_THAT([] { Book::from_file("no-such.book"); },
              fails_with<BookError>(ErrorCode::book_unreadable, "no-such.book: cannot read"));
}

TEST(Book, SkipsSectionsThatItDoesNotKnow) {
  const Position root = Position::from_moves(middle_game);
  Bytes bytes = build_book(root, 16);
  const detail::ByteView section = detail::bytes_of({"HARD\3\0\0\0abc", 11});
  bytes.insert(bytes.begin() + 32, section.begin(), section.end());
  bytes = resealed(bytes);
  EXPECT_EQ(Book::from_bytes(bytes).find(root), Solver().solve(root));
}

TEST(Book, AFileOfVersion1StillOpens) {
  const Book book = Book::from_file(own_sets() / "../tests/fixtures/version-1.book");
  ASSERT_EQ(book.root(), Position::from_moves(middle_game));
  Solver solver;
  std::unordered_set<Position> seen;
  walk(book.root().find_moves(), 19, seen, [&](const MoveList& moves) {
    const Position position = Position::from_columns(moves);
    ASSERT_EQ(book.find(position), solver.solve(position)) << to_string(moves);
  });
}

TEST(Checksum, IsTheUsualCrc32) {
  EXPECT_EQ(detail::crc32(detail::bytes_of("123456789")), 0xcbf43926);
}

}  // namespace
}  // namespace claimeven::testing
