// The move order of boards other than 7x6.

#include <gtest/gtest.h>

#include "claimeven/claimeven.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/kernels.hpp"
#include "jobs/engine_access.hpp"

namespace claimeven::detail {
namespace {

TEST(GeneralOrder, CarriesOverToABoardThatItNeverSaw) {
  // Without the model, it takes 1.8 million nodes.
  const Rules rules(8, 4);
  const BoardSearchResult result = Solver({.threads = 1}).search(Board(rules));
  EXPECT_EQ(result.score.exact(), Score(-1));
  EXPECT_LT(result.nodes, 1'000'000);
}

TEST(GeneralOrder, TheExactSumOfRowsPassesTheRangeOfAByte) {
  // A row of -100, one of 100 in every second unit, and an output row of -2.
  std::vector<unsigned char> rows(std::size_t{3} * model::width);
  for (int unit = 0; unit < model::width; ++unit) {
    rows[unit] = static_cast<unsigned char>(-100);
    rows[model::width + unit] = unit % 2 == 0 ? 100 : 0;
    rows[2 * model::width + unit] = static_cast<unsigned char>(-2);
  }
  portable::ExactRowSum sum(rows.data());
  for (int i = 0; i < 30; ++i) sum.add(0, i % 3 == 0 ? 0 : 1);
  EXPECT_EQ(sum.output(2), model::width / 2 * (20 - 10) * 100 * -2);
}

// Sums that wrap round in bytes favour the edges.
TEST(GeneralOrder, AnswersACentralOpeningOfAWideBoardAwayFromTheEdges) {
  for (int columns = 9; columns <= Rules::max_columns; ++columns) {
    for (const int rows : {4, 5, 6}) {
      const Board board = Board(Rules(columns, rows)).after(columns / 2);
      const int answer = search_order(board, 0).pop();
      EXPECT_TRUE(0 < answer && answer < columns - 1) << board << " gets " << answer;
    }
  }
}

TEST(GeneralOrder, KnowsTheLastMoveOfARootFromItsColumn) {
  for (const Rules rules : {Rules(), Rules(9, 4), Rules(9, 9), Rules(6, 5, 5)}) {
    const Board board = Board::from_moves("334", rules);
    with_family(rules, [&](const auto& g, auto /*family*/) {
      const auto before = make_node(g, Unchecked::stones(board));
      for (const int column : board.legal_moves()) {
        const auto after = make_node(g, Unchecked::stones(board.after(column)), column);
        EXPECT_TRUE(after.last_move == (after.other ^ before.mover)) << board << ' ' << column;
      }
    });
  }
}

}  // namespace
}  // namespace claimeven::detail
