// The first lines that a user writes, and the members that Position and Board have alike.

#include <gmock/gmock.h>

#include <array>
#include <random>
#include <unordered_map>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "support/boards.hpp"
#include "support/errors.hpp"

namespace claimeven::testing {
namespace {

static_assert(Score(2) > 0 && Score(-2) < 0 && Score(0) == 0 && 1 != Score(-1) && -3L <= Score(-3));
static_assert(!std::equality_comparable_with<Score, unsigned> && !std::convertible_to<int, Score>);
static_assert(Position::from_columns({3, 3, 4}).ply() == 3);

TEST(Interface, TakesBracedColumnsAndComparesScoresWithNumbers) {
  Solver solver({.threads = 1});
  EXPECT_EQ(Position::from_columns({3, 3, 4}), Position::from_moves("445"));
  EXPECT_EQ(Board::from_columns({3, 3, 8}, {9, 7}), Board::from_moves("449", {9, 7}));
  EXPECT_TRUE(solver.solve(Position::from_columns({3, 3, 4, 4})) > 0);
  EXPECT_TRUE(solver.solve(Board::from_columns({3, 3, 4, 4, 2}, {9, 7})) < 0);
}

TEST(Interface, ABatchIsAnyContiguousContainer) {
  Solver solver({.threads = 1});
  const std::array positions{Position::from_moves("4455"), Position::from_moves("44553")};
  const std::vector<Board> boards{Board(positions[0]), Board(positions[1])};
  const std::vector scores{Score(18), Score(-18)};
  EXPECT_EQ(solver.solve_many(positions), scores);
  EXPECT_EQ(solver.solve_many(std::span(positions)), scores);
  EXPECT_EQ(solver.solve_many({positions.data(), 2}), scores);
  EXPECT_EQ(solver.solve_many(boards), scores);
}

TEST(Interface, BestMoveStopsAtALimit) {
  Solver solver({.threads = 1, .book = {}});
  EXPECT_EQ(solver.best_move(Position(), {.nodes = 100}), std::nullopt);
  EXPECT_EQ(solver.best_move(Board({9, 7}), {.nodes = 100}), std::nullopt);
  EXPECT_THAT(solver.best_move(Position::from_moves("4455"), {.nodes = 100}),
              ::testing::AnyOf(2, 5));
  EXPECT_EQ(solver.best_move(Board::from_moves("121212", {9, 7}), {.nodes = 0}), 0);
}

class BoardMembers : public ::testing::TestWithParam<Rules> {};
INSTANTIATE_TEST_SUITE_P(, BoardMembers, ::testing::ValuesIn(varied_rules()), test_name_of);

TEST_P(BoardMembers, GridsStonesAndUndoFollowAGame) {
  const Rules rules = GetParam();
  std::mt19937_64 random(rules.cells());
  Board::Grid grid(rules.rows(), std::vector<int>(rules.columns()));
  for (Board board(rules); !board.is_over() && board.ply() < 42;) {
    const int column = static_cast<int>(random() % rules.columns());
    if (!board.can_play(column)) continue;
    const Board before = board;
    const Cell cell{column, board.height(column)};
    grid[rules.rows() - 1 - cell.row][column] = static_cast<int>(board.to_move());
    board.play(column);

    ASSERT_EQ(board.to_grid(), grid);
    ASSERT_EQ(Board::from_grid(grid, rules), board);
    std::vector<Cell> stones = before.stones(before.to_move());
    stones.push_back(cell);
    ASSERT_THAT(board.stones(before.to_move()), ::testing::UnorderedElementsAreArray(stones));
    ASSERT_EQ(board.stones(board.to_move()), before.stones(board.to_move()));
    Board undone = board;
    undone.undo(column);
    ASSERT_EQ(undone, before);
  }
}

TEST(Interface, AGridOfTheWrongShapeIsRefused) {
  Board::Grid grid = Board({9, 7}).to_grid();
  EXPECT_THAT(
      [&] {
        return Board::from_grid(grid, {7, 9});
      },
      fails_with<IllegalBoardError>(ErrorCode::bad_cell, "it has 7 rows"));
  grid[1].pop_back();
  grid[2].push_back(0);
  EXPECT_THAT(
      [&] {
        return Board::from_grid(grid, {9, 7});
      },
      fails_with<IllegalBoardError>(ErrorCode::bad_cell, "row 2 from the top has 8 cells"));
}

// With lines of three, these plies hold finished games and boards that only look possible.
TEST(Undo, TakesBackExactlyTheMovesThatSomeGameEndsIn) {
  const Rules rules(4, 4, 3);
  std::unordered_set<Board> parents{Board(rules)};
  for (int ply = 1; ply <= 7; ++ply) {
    std::unordered_map<Board, BoardColumnSet> last_moves;
    for (const Board& parent : parents) {
      for (const int column : parent.legal_moves()) last_moves[parent.after(column)].insert(column);
    }
    parents.clear();
    for (const auto& [board, columns] : last_moves) {
      parents.insert(board);
      for (int column = 0; column < rules.columns(); ++column) {
        Board undone = board;
        if (columns.contains(column)) {
          undone.undo(column);
          undone.play(column);
        } else {
          ASSERT_THROW(undone.undo(column), IllegalMoveError) << board << column;
        }
        ASSERT_EQ(undone, board);
      }
    }
  }
}

TEST(Undo, NamesWhyAStoneCannotGoBack) {
  const auto refuses = [](const char* moves, int column, ErrorCode code, const char* words) {
    Position position = Position::from_moves(moves);
    EXPECT_THAT([&] { position.undo(column); }, fails_with<IllegalMoveError>(code, words));
    EXPECT_EQ(position, Position::from_moves(moves));
  };
  refuses("45", 7, ErrorCode::no_such_column, "outside 0 to 6");
  refuses("45", 0, ErrorCode::unreachable_board, "column 1: it is empty");
  refuses("45", 3, ErrorCode::unreachable_board, "side to move");
  refuses("122", 0, ErrorCode::unreachable_board, "no game ends that way");
  refuses("741212121", 6, ErrorCode::unreachable_board, "no game ends that way");

  Position position = Position::from_moves("1212121");
  position.undo(0);
  EXPECT_EQ(position, Position::from_moves("121212"));
}

}  // namespace
}  // namespace claimeven::testing
