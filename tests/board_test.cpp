// Rules and Board, against the game on a plain array.

#include <gmock/gmock.h>

#include <map>

#include "claimeven/claimeven.hpp"
#include "support/boards.hpp"
#include "support/errors.hpp"
#include "support/late_game.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

TEST(Rules, TakeExactlyTheStatedSizes) {
  for (int columns = -1; columns <= 18; ++columns) {
    for (int rows = -1; rows <= 17; ++rows) {
      const auto make = [&] { return Rules(columns, rows); };
      if (4 <= columns && columns <= 16 && 4 <= rows && rows <= 15 && columns * (rows + 1) <= 128) {
        EXPECT_EQ(make().cells(), columns * rows);
      } else {
        EXPECT_THAT(make, fails_with(ErrorCode::bad_rules, "4 to 16 columns and 4 to 15 rows"));
      }
    }
  }
  for (const int connect : {-4, 2, 7, 260}) {
    EXPECT_THAT([&] { return Rules(7, 6, connect); }, fails_with(ErrorCode::bad_rules, "3 to 6"));
  }
  EXPECT_THAT([] { return Rules(263, 6); }, fails_with(ErrorCode::bad_rules, "263x6"));
}

TEST(Rules, AreReadAsPeopleWriteThem) {
  for (const char* text : {"9x7", "9X7", " 9 x 7\r\n", "9×7", "9*7", "9 by 7", "09x07"}) {
    EXPECT_EQ(Rules::parse(text, 5), Rules(9, 7, 5)) << text;
  }
  for (const char* text : {"", "9", "x", "9x", "x7", "9x7x4", "9.5x7", "99999999999x7"}) {
    EXPECT_THAT([&] { return Rules::parse(text); }, fails_with(ErrorCode::bad_rules, "such as 9x7"))
        << text;
  }
}

class AnyBoard : public ::testing::TestWithParam<Rules> {};
INSTANTIATE_TEST_SUITE_P(, AnyBoard, ::testing::ValuesIn(varied_rules()), test_name_of);

void expect_same(const Board& board, const PlainBoard& plain) {
  const Rules& rules = board.rules();
  ASSERT_EQ(board.ply(), plain.ply());
  ASSERT_EQ(board.is_over(), plain.over()) << board;
  ASSERT_EQ(std::ssize(board.winning_line()), plain.won() ? rules.connect() : 0) << board;
  const Board image = board.mirrored();
  for (int column = 0; column < rules.columns(); ++column) {
    ASSERT_EQ(board.legal_moves().contains(column), plain.can_play(column)) << board;
    ASSERT_EQ(board.winning_moves().contains(column),
              plain.can_play(column) && plain.after(column).won())
        << board;
    for (int row = 0; row < rules.rows(); ++row) {
      const std::optional<Player> owner = board.at({column, row});
      ASSERT_EQ(owner ? 1 + static_cast<int>(*owner == Player::second) : 0, plain.at(column, row));
      ASSERT_EQ(image.at({rules.columns() - 1 - column, row}), owner);
    }
  }
}

TEST_P(AnyBoard, PlaysAListAsItPlaysEachMove) {
  const Rules rules = GetParam();
  const auto outcome_of = [](const auto& play) -> std::string {
    try {
      return play().to_diagram();
    } catch (const IllegalMoveError& error) {
      return error.what();
    }
  };
  std::mt19937_64 random(1);
  for (int game = 0; game < 20; ++game) {
    std::vector<int> moves = late_game(random, rules, game * (rules.cells() - 8) / 20);
    // These run past wins and full columns, and now and then off the board.
    while (std::ssize(moves) < rules.cells() + 2) {
      moves.push_back(random() % 40 == 0 ? rules.columns()
                                         : static_cast<int>(random() % rules.columns()));
      ASSERT_EQ(outcome_of([&] { return Board::from_columns(moves, rules); }), outcome_of([&] {
                  Board board(rules);
                  for (const int column : moves) board.play(column);
                  return board;
                }));
    }
  }
}

TEST_P(AnyBoard, FollowsThePlainRulesToTheEndOfTheGame) {
  const Rules rules = GetParam();
  std::mt19937_64 random(1);
  std::map<std::array<std::uint64_t, 2>, PlainBoard::Id> by_key;
  for (int game = 0; game < 20; ++game) {
    const std::vector<int> start = late_game(random, rules, game * (rules.cells() - 8) / 20);
    Board board = Board::from_columns(start, rules);
    PlainBoard plain(start, rules);
    while (!plain.over()) {
      const auto column = static_cast<int>(random() % rules.columns());
      if (!plain.can_play(column)) {
        EXPECT_THROW(board.play(column), IllegalMoveError);
        continue;
      }
      board.play(column);
      plain = plain.after(column);
      ASSERT_NO_FATAL_FAILURE(expect_same(board, plain));
      ASSERT_TRUE(by_key.try_emplace(board.key(), plain.id()).first->second == plain.id());
    }
    EXPECT_THROW(board.play(0), IllegalMoveError);
  }
}

TEST_P(AnyBoard, FindsAnOrderOfMovesToEveryPlayedPosition) {
  const Rules rules = GetParam();
  std::mt19937_64 random(2);
  for (int game = 0; game < 40; ++game) {
    const Board board =
        Board::from_columns(late_game(random, rules, game * (rules.cells() - 8) / 40), rules);
    EXPECT_EQ(Board::from_columns(board.find_moves(), rules), board);
    EXPECT_EQ(Board::from_cells(board.to_cells(), rules), board);
    EXPECT_EQ(Board::from_diagram(board.to_diagram(), rules), board);
  }
}

TEST(Board, GivesUpOnALargeBoardThatOnlyItsFirstMoveRulesOut) {
  // The second player holds the whole bottom row, so no game starts, but billions of ways lead
  // down.
  const Rules rules(16, 7, 6);
  std::vector<int> cells(rules.cells());
  for (int column = 0; column < rules.columns(); ++column) {
    const std::array owners{2, 1, 2, 1, column < 8 ? 1 : 2};
    for (int row = 0; row < std::ssize(owners) && column % 6 != 5; ++row) {
      cells[(rules.rows() - 1 - row) * rules.columns() + column] = owners[row];
    }
  }
  EXPECT_THAT([&] { return Board::from_cells(cells, rules); },
              fails_with<IllegalBoardError>(ErrorCode::board_undecided, "give its moves"));
}

TEST(Board, ConvertsToAPositionOnlyUnderTheUsualRules) {
  const Position position = Position::from_moves("4453");
  EXPECT_EQ(Board(position), Board::from_moves("4453", Rules()));
  EXPECT_EQ(Board(position).to_position(), position);
  EXPECT_EQ(Board(position).key()[0], position.key());
  EXPECT_NE(Board(position), Board::from_moves("4453", Rules(7, 6, 5)));
  EXPECT_THROW(static_cast<void>(Board(Rules(7, 6, 5)).to_position()), Error);
}

}  // namespace
}  // namespace claimeven::testing
