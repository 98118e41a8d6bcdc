#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <sstream>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "support/errors.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using ::testing::ElementsAre;

static_assert(sizeof(Position) == 16 && std::is_trivially_copyable_v<Position>);
static_assert(Position().after(3).after(3).height(3) == 2);
static_assert(Position::from_columns(MoveList{3, 2, 3, 2, 3, 2, 3}).result() ==
              GameResult::first_player_won);

/// Calls `visit(position, plain)` at each ply of random games, the last included.
template <class G, class Visit>
void play_random_games(int games, const Visit& visit) {
  std::mt19937_64 random(1);
  for (int game = 0; game < games; ++game) {
    BasicPosition<G> position;
    PlainBoard plain({}, Rules(G::columns, G::rows));
    for (visit(position, plain); !plain.over();) {
      const int column = static_cast<int>(random() % G::columns);
      if (!plain.can_play(column)) continue;
      position.play(column);
      plain = plain.after(column);
      visit(position, plain);
    }
  }
}

template <class G>
class FixedSize : public ::testing::Test {};
using Geometries = ::testing::Types<Standard, Geometry<4, 4>, Geometry<8, 7>>;
TYPED_TEST_SUITE(FixedSize, Geometries, );

TYPED_TEST(FixedSize, AgreeWithAPlainBoard) {
  using G = TypeParam;
  play_random_games<G>(500, [](const BasicPosition<G>& position, const PlainBoard& plain) {
    ASSERT_EQ(position.ply(), plain.ply());
    ASSERT_EQ(position.is_over(), plain.over());
    ASSERT_EQ(position.winning_line().has_value(), plain.won());
    const auto grid = position.to_grid();
    const auto image = position.mirrored().to_grid();
    for (int column = 0; column < G::columns; ++column) {
      ASSERT_EQ(position.legal_moves().contains(column), plain.can_play(column));
      ASSERT_EQ(position.winning_moves().contains(column),
                plain.can_play(column) && plain.after(column).won());
      for (int row = 0; row < G::rows; ++row) {
        ASSERT_EQ(grid[G::rows - 1 - row][column], plain.at(column, row));
        ASSERT_EQ(image[G::rows - 1 - row][G::columns - 1 - column], plain.at(column, row));
      }
    }
  });
}

TYPED_TEST(FixedSize, EveryFormLeadsBackToThePosition) {
  using Board = BasicPosition<TypeParam>;
  play_random_games<TypeParam>(100, [](const Board& position, const auto& /*plain*/) {
    ASSERT_EQ(Board::from_grid(position.to_grid()), position);
    ASSERT_EQ(Board::parse(position.to_diagram()), position);
    ASSERT_EQ(Board::from_columns(position.find_moves()), position);
    ASSERT_EQ(Board::parse(to_string(position.find_moves())), position);
  });
}

TEST(Position, WinningLineIsFourOfTheWinnersStonesInARow) {
  int wins = 0;
  play_random_games<Standard>(500, [&](const Position& position, const auto& /*plain*/) {
    const auto line = position.winning_line();
    if (!line) return;
    ++wins;
    const auto [first, second, third, fourth] = *line;
    const int right = second.column - first.column;
    const int up = second.row - first.row;
    ASSERT_EQ(std::max(std::abs(right), std::abs(up)), 1);
    ASSERT_EQ(third, (Cell{second.column + right, second.row + up}));
    ASSERT_EQ(fourth, (Cell{third.column + right, third.row + up}));
    for (const Cell cell : *line) {
      ASSERT_EQ(position.at(cell), opponent(position.to_move()));
      ASSERT_NE(position.winning_cells() & Standard::cell_mask(cell.column, cell.row), 0U);
    }
  });
  EXPECT_GT(wins, 400);
}

/// Published by Markus Böck, arXiv 2507.05267: all positions, and the finished ones.
void expect_published_counts(std::size_t last_ply) {
  constexpr std::array<std::pair<std::size_t, std::ptrdiff_t>, 12> published{
      {{7, 0},
       {49, 0},
       {238, 0},
       {1'120, 0},
       {4'263, 0},
       {16'422, 0},
       {54'859, 728},
       {184'275, 1'892},
       {558'186, 19'412},
       {1'662'623, 44'225},
       {4'568'683, 273'261},
       {12'236'101, 573'323}}};
  std::vector<Position> level{Position()};
  for (std::size_t ply = 1; ply <= last_ply; ++ply) {
    std::vector<Position> next;
    for (const Position& position : level) {
      for (const int column : position.legal_moves()) next.push_back(position.after(column));
    }
    std::sort(next.begin(), next.end(), [](auto a, auto b) { return a.key() < b.key(); });
    next.erase(std::unique(next.begin(), next.end()), next.end());
    level = std::move(next);
    EXPECT_EQ(std::pair(level.size(), std::count_if(level.begin(), level.end(),
                                                    [](auto one) { return one.is_over(); })),
              published[ply - 1]);
  }
}

TEST(Position, CountsMatchThePublishedOnesToPly9) { expect_published_counts(9); }
TEST(SlowPosition, CountsMatchThePublishedOnesToPly12) { expect_published_counts(12); }

TEST(Position, FinishedGames) {
  EXPECT_EQ(Position::from_moves("4343434").result(), GameResult::first_player_won);
  EXPECT_EQ(Position::from_moves("76655454414").result(), GameResult::first_player_won);
  EXPECT_EQ(Position::from_moves("14343424").result(), GameResult::second_player_won);
  const Position full = Position::from_moves("211131416572345677654327654322345677654321");
  EXPECT_EQ(full.result(), GameResult::second_player_won);
  EXPECT_TRUE(full.legal_moves().empty());
}

TEST(Position, IllegalMovesNameTheirPlaceAndChangeNothing) {
  EXPECT_THAT([] { Position::from_moves("43434343"); },
              fails_with<IllegalMoveError>(ErrorCode::game_over, "move 8: the game was over"));
  EXPECT_THAT([] { Position::from_moves("4444444"); },
              fails_with<IllegalMoveError>(ErrorCode::column_full, "move 7: column 4 is full"));
  Position position;
  for (const int column : {-1, 7, 8, 64, std::numeric_limits<int>::min()}) {
    EXPECT_THAT([&] { position.play(column); }, fails_with(ErrorCode::no_such_column));
    EXPECT_EQ(position.at({column, 0}), std::nullopt);
  }
  EXPECT_EQ(position, Position());
}

TEST(Position, TranspositionsAreEqualAndHashAlike) {
  const std::unordered_set<Position> set{Position::from_moves("1234"), Position::from_moves("3214"),
                                         Position::from_moves("2134")};
  EXPECT_EQ(set.size(), 2U);
  EXPECT_EQ(Position::from_moves("4453").key(), 0x0001010305020101U);
}

TEST(Position, PrintsAsADiagram) {
  std::ostringstream out;
  out << Position::from_moves("4453");
  EXPECT_EQ(out.str(),
            ". . . . . . .\n. . . . . . .\n. . . . . . .\n. . . . . . .\n"
            ". . . O . . .\n. . O X X . .\n1 2 3 4 5 6 7\n");
}

/// A board from its lowest rows.
auto board(const std::string& rows) {
  std::string text = rows;
  for (auto missing = 5 - std::ranges::count(rows, '/'); missing > 0; --missing)
    text.insert(0, "......./");
  return [text] { return Position::from_diagram(text); };
}

TEST(Position, EachImpossibleBoardHasItsOwnError) {
  const auto refused = fails_with<IllegalBoardError>;
  EXPECT_THAT(board("...O.../X......"), refused(ErrorCode::floating_stone, "column 4, row 2"));
  EXPECT_THAT(board("..OX.../......./......./......./......./......."),
              refused(ErrorCode::floating_stone, "upside down"));
  EXPECT_THAT(board("XX....."), refused(ErrorCode::wrong_stone_count, "2 for the first"));
  EXPECT_THAT(board("OO....."), refused(ErrorCode::wrong_stone_count, ""));
  EXPECT_THAT(board("OOOO.../XXXX..."), refused(ErrorCode::both_have_four, ""));
  EXPECT_THAT(board("OOO..../XXXX..O"), refused(ErrorCode::play_after_four, ""));
  EXPECT_THAT(board("X....../O......"), refused(ErrorCode::unreachable_board, ""));
  // No one stone completes both lines.
  EXPECT_THAT(board("X.....X/X.....X/XO.O.OX/XO.OOOX"), refused(ErrorCode::unreachable_board, ""));
  EXPECT_THAT([] { Position::from_bitboards(1, 1); }, refused(ErrorCode::bad_cell, ""));
  EXPECT_THAT([] { Position::from_bitboards(64, 0); }, refused(ErrorCode::bad_cell, ""));
}

TEST(Position, GridsTakeMinusOneAndRefuseOtherValues) {
  Position::Grid grid{};
  grid[5][3] = 1;
  grid[4][3] = -1;
  EXPECT_EQ(Position::from_grid(grid), Position::from_moves("44"));
  grid[5][0] = 3;
  EXPECT_THAT([&] { Position::from_grid(grid); },
              fails_with(ErrorCode::bad_cell, "column 1, row 1"));
}

TEST(Position, AcceptsExactlyTheBoardsThatGamesReach) {
  // Of all ways to stack stones on 4x4, the published number are positions.
  using Small = BasicPosition<Geometry<4, 4>>;
  int accepted = 0;
  for (int code = 0; code < 31 * 31 * 31 * 31; ++code) {
    Bitboard first = 0;
    Bitboard all = 0;
    for (int column = 0, rest = code; column < 4; ++column, rest /= 31) {
      const auto stack = static_cast<Bitboard>(rest % 31 + 1);
      first |= (stack ^ std::bit_floor(stack)) << (8 * column);
      all |= (std::bit_floor(stack) - 1) << (8 * column);
    }
    if (std::popcount(first) != (std::popcount(all) + 1) / 2) continue;
    try {
      Small::from_bitboards(first, all ^ first);
      ++accepted;
    } catch (const IllegalBoardError&) {
    }
  }
  EXPECT_EQ(accepted, 161'029);
}

TEST(Moves, ContainersKeepTheirLimits) {
  EXPECT_THAT((ColumnSet{5, 0, 5}), ElementsAre(0, 5));
  EXPECT_FALSE(ColumnSet{0}.contains(32));
  EXPECT_THROW(ColumnSet{8}, std::out_of_range);
  MoveList list;
  for (int i = 0; i < MoveList::capacity; ++i) list.push_back(1);
  EXPECT_THROW(list.push_back(1), std::length_error);
}

}  // namespace
}  // namespace claimeven::testing
