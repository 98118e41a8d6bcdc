// The C interface under other rules than the usual, and its readers.

#include <gmock/gmock.h>

#include <algorithm>
#include <random>
#include <utility>

#include "claimeven.h"
#include "claimeven/claimeven.hpp"
#include "claimeven/puzzles.hpp"
#include "support/late_game.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using ::testing::Each;
using ::testing::ElementsAre;
using ::testing::ElementsAreArray;
using ::testing::HasSubstr;

std::span<const int32_t> columns_of(const claimeven_board_line& line) {
  return std::span(line.columns).first(line.length);
}

class CBoards : public ::testing::Test {
 protected:
  void SetUp() override { ASSERT_EQ(claimeven_solver_new(nullptr, &solver, &error), CLAIMEVEN_OK); }
  void TearDown() override {
    claimeven_review_free(review);
    claimeven_position_free(position);
    claimeven_solver_free(solver);
  }

  void use(const Rules& chosen) {
    rules = {rules.size, chosen.columns(), chosen.rows(), chosen.connect()};
  }
  claimeven_position** fresh() {
    claimeven_position_free(std::exchange(position, nullptr));
    return &position;
  }
  claimeven_status load(const char* given) {
    return claimeven_board_from_text(&rules, given, &reading, fresh(), &error);
  }
  claimeven_status load(const std::vector<int>& moves) {
    return claimeven_board_from_columns(&rules, moves.data(), moves.size(), fresh(), &error);
  }
  int score() {
    EXPECT_EQ(claimeven_solve(solver, position, nullptr, &solution, &error), CLAIMEVEN_OK);
    return solution.lower;
  }

  claimeven_solver* solver = nullptr;
  claimeven_position* position = nullptr;
  claimeven_review* review = nullptr;
  claimeven_error error{};
  claimeven_board_line line{};
  claimeven_rules rules = CLAIMEVEN_INIT(claimeven_rules);
  claimeven_read_options reading = CLAIMEVEN_INIT(claimeven_read_options);
  claimeven_limits limits = CLAIMEVEN_INIT(claimeven_limits);
  claimeven_text text = CLAIMEVEN_INIT(claimeven_text);
  claimeven_board_info info = CLAIMEVEN_INIT(claimeven_board_info);
  claimeven_solution solution = CLAIMEVEN_INIT(claimeven_solution);
  claimeven_search_options asked = CLAIMEVEN_INIT(claimeven_search_options);
  claimeven_search_result result = CLAIMEVEN_INIT(claimeven_search_result);
  claimeven_board_analysis analysis = CLAIMEVEN_INIT(claimeven_board_analysis);
  claimeven_move move = CLAIMEVEN_INIT(claimeven_move);
  claimeven_board_reason reason = CLAIMEVEN_INIT(claimeven_board_reason);
  claimeven_review_summary summary = CLAIMEVEN_INIT(claimeven_review_summary);
  claimeven_board_move_review graded = CLAIMEVEN_INIT(claimeven_board_move_review);
};

const std::array all_kinds{Rules(),      Rules(5, 4, 3),  Rules(7, 6, 5),  Rules(9, 7),
                           Rules(16, 7), Rules(8, 15, 5), Rules(10, 10, 6)};

TEST_F(CBoards, OneSolverAgreesWithThePlainReferenceOnEveryKindOfBoard) {
  std::mt19937_64 random(1);
  PlainSolver reference;
  asked.every_move = 1;
  for (const Rules& kind : all_kinds) {
    SCOPED_TRACE(to_string(kind));
    use(kind);
    const std::vector<int> game = late_game(random, kind, kind.cells() - 12);
    const PlainBoard plain(game, kind);
    ASSERT_EQ(load(game), CLAIMEVEN_OK);
    EXPECT_EQ(score(), reference.solve(plain));

    std::array<int, CLAIMEVEN_MAX_COLUMNS> scores{};
    for (int column = 0; column < CLAIMEVEN_MAX_COLUMNS; ++column) {
      const bool legal = column < kind.columns() && plain.can_play(column);
      scores[column] = legal ? -reference.solve(plain.after(column)) : CLAIMEVEN_NO_SCORE;
    }
    ASSERT_EQ(claimeven_board_analyze(solver, position, nullptr, &analysis, &error), CLAIMEVEN_OK);
    ASSERT_EQ(claimeven_search(solver, position, &asked, nullptr, &result, &error), CLAIMEVEN_OK);
    EXPECT_THAT(analysis.scores, ElementsAreArray(scores));
    EXPECT_THAT(result.move_lower, ElementsAreArray(scores));
    EXPECT_THAT(result.move_upper, ElementsAreArray(scores));
    EXPECT_THAT(result.moves_to_end, ElementsAreArray(analysis.moves_to_end));
    ASSERT_EQ(claimeven_choose_move(solver, position, nullptr, nullptr, &move, &error),
              CLAIMEVEN_OK);
    EXPECT_NE(analysis.result_keeping_moves & (1U << move.column), 0U);

    ASSERT_EQ(claimeven_best_line(solver, position, nullptr, &line, &error), CLAIMEVEN_OK);
    PlainBoard end = plain;
    for (const int column : columns_of(line)) end = end.after(column);
    EXPECT_TRUE(end.over());
    EXPECT_EQ(end.final_score(), line.length % 2 == 0 ? analysis.score : -analysis.score);
  }
}

TEST_F(CBoards, MovesDiagramsAndGridsComeBackAsTheyWent) {
  std::mt19937_64 random(2);
  for (const Rules& kind : all_kinds) {
    SCOPED_TRACE(to_string(kind));
    use(kind);
    const std::vector<int> game = late_game(random, kind, kind.cells() / 2);
    const std::vector<int> cells = Board::from_columns(game, kind).to_cells();
    const auto expect_the_game = [&](claimeven_status status) {
      ASSERT_EQ(status, CLAIMEVEN_OK) << error.message;
      ASSERT_EQ(claimeven_board_get_info(position, &info, &error), CLAIMEVEN_OK);
      EXPECT_EQ(Rules(info.columns, info.rows, info.connect), kind);
      EXPECT_THAT(std::span(info.grid).first(cells.size()), ElementsAreArray(cells));
    };
    ASSERT_EQ(claimeven_board_format_moves(&rules, game.data(), game.size(), &text, &error),
              CLAIMEVEN_OK);
    ASSERT_EQ(claimeven_board_parse_moves(&rules, text.text, nullptr, &line, &error), CLAIMEVEN_OK);
    EXPECT_THAT(columns_of(line), ElementsAreArray(game));
    expect_the_game(load(text.text));
    ASSERT_EQ(claimeven_board_get_diagram(position, &text, &error), CLAIMEVEN_OK);
    expect_the_game(load(text.text));
    expect_the_game(
        claimeven_board_from_array(&rules, cells.data(), cells.size(), nullptr, fresh(), &error));
    ASSERT_EQ(claimeven_board_find_moves(position, &line, &error), CLAIMEVEN_OK);
    expect_the_game(load({line.columns, line.columns + line.length}));
  }
}

TEST_F(CBoards, ReadsLayoutsAndWhoStarted) {
  const char* const diagram = ".......\n.......\n.......\n.......\n...X...\n..XOO..\n";
  ASSERT_EQ(load(diagram), CLAIMEVEN_OK);
  EXPECT_EQ(score(), 5);
  reading.first = "O";
  ASSERT_EQ(load(diagram), CLAIMEVEN_OK);
  EXPECT_EQ(score(), -2);
  ASSERT_EQ(claimeven_board_get_info(position, &info, &error), CLAIMEVEN_OK);
  EXPECT_STREQ(info.first, "O");

  EXPECT_EQ(load("3302"), CLAIMEVEN_NO_SUCH_COLUMN);
  EXPECT_THAT(error.message, HasSubstr("use claimeven_read_options.zero_based = 1"));
  reading.first = nullptr;
  EXPECT_EQ(load("[4, 4, 5, 3]"), CLAIMEVEN_MALFORMED_TEXT);
  EXPECT_THAT(error.message, HasSubstr("claimeven_read_options.one_based = 1"));
  reading.one_based = reading.bottom_first = 1;
  for (const char* given : {"[4, 4, 5, 3]", "..OXX../...O.../......./......./......./......."}) {
    ASSERT_EQ(load(given), CLAIMEVEN_OK);
    EXPECT_EQ(score(), -2);
  }
  reading.zero_based = 1;
  EXPECT_EQ(load("3342"), CLAIMEVEN_BAD_OPTION);
  reading.one_based = reading.bottom_first = 0;
  ASSERT_EQ(load("3342"), CLAIMEVEN_OK);
  EXPECT_EQ(score(), -2);
  for (const Layout layout : layouts()) {
    const std::string name(to_string(layout));
    const auto bytes = to_array(Board::from_moves("4453", {}), layout, Player::second);
    const std::vector<int32_t> cells(bytes.begin(), bytes.end());
    reading.observer = 2;
    reading.layout = name.c_str();
    ASSERT_EQ(
        claimeven_board_from_array(nullptr, cells.data(), cells.size(), &reading, fresh(), &error),
        CLAIMEVEN_OK);
    EXPECT_EQ(score(), -2) << name;
    EXPECT_EQ(claimeven_board_from_array(nullptr, cells.data(), 41, &reading, fresh(), &error),
              CLAIMEVEN_BAD_CELL);
  }
  reading.layout = "chess";
  EXPECT_EQ(load(""), CLAIMEVEN_BAD_OPTION);
  EXPECT_THAT(error.message, HasSubstr("kaggle"));
}

TEST_F(CBoards, LimitsLeaveBounds) {
  use({9, 7});
  const std::vector<int> game{4, 4, 5, 5, 3, 0, 6};
  limits.nodes = 20'000;
  asked.every_move = 1;
  ASSERT_EQ(load(""), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_search(solver, position, &asked, &limits, &result, &error), CLAIMEVEN_OK);
  EXPECT_EQ(result.complete, 0);
  EXPECT_LT(result.move_lower[8], result.move_upper[8]);
  EXPECT_THAT(result.moves_to_end, Each(0));
  EXPECT_EQ(claimeven_board_analyze(solver, position, &limits, &analysis, &error),
            CLAIMEVEN_STOPPED);
  EXPECT_EQ(claimeven_best_line(solver, position, &limits, &line, &error), CLAIMEVEN_STOPPED);
  ASSERT_EQ(claimeven_choose_move(solver, position, nullptr, &limits, &move, &error), CLAIMEVEN_OK);
  EXPECT_EQ(move.proven, 0);

  ASSERT_EQ(claimeven_board_review_game(solver, &rules, game.data(), game.size(), &limits, &review,
                                        &error),
            CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_review_get_summary(review, &summary, &error), CLAIMEVEN_OK);
  EXPECT_EQ(summary.complete, 0);
  EXPECT_GT(summary.unproven[0], 0);
  ASSERT_EQ(claimeven_board_review_get_move(review, 0, &graded, &error), CLAIMEVEN_OK);
  EXPECT_EQ(graded.verdict, CLAIMEVEN_UNPROVEN);
  EXPECT_LT(graded.lower, graded.upper);
  ASSERT_EQ(claimeven_board_review_get_move(review, 6, &graded, &error), CLAIMEVEN_OK);
  EXPECT_THAT((std::array{graded.verdict, graded.lower, graded.upper}),
              ElementsAre(CLAIMEVEN_BEST, 29, 29));
}

TEST_F(CBoards, AReviewTellsSeverityAccuracyAndReasons) {
  const std::vector<int> game{3, 3, 4, 4, 2, 1, 5};
  ASSERT_EQ(claimeven_review_game(solver, game.data(), game.size(), nullptr, &review, &error),
            CLAIMEVEN_OK);
  Solver native;
  const Review expected = claimeven::review(native, game);
  ASSERT_EQ(claimeven_review_get_summary(review, &summary, &error), CLAIMEVEN_OK);
  EXPECT_THAT(summary.accuracy, ElementsAre(expected.first.accuracy(), expected.second.accuracy()));
  EXPECT_THAT(summary.accuracy_at_stake,
              ElementsAre(expected.first.accuracy_at_stake(), expected.second.accuracy_at_stake()));
  ASSERT_EQ(claimeven_board_review_get_move(review, 3, &graded, &error), CLAIMEVEN_OK);
  EXPECT_THAT((std::array{graded.severity, graded.at_stake}),
              ElementsAre(CLAIMEVEN_SEVERITY_CRITICAL, 1));
  ASSERT_EQ(claimeven_review_get_reason(review, 3, CLAIMEVEN_ABOUT_REFUTATION, 0, &reason, &error),
            CLAIMEVEN_OK);
  EXPECT_STREQ(reason.name, "double_threat");
  EXPECT_EQ(claimeven_review_get_reason(review, 3, 3, 0, &reason, &error), CLAIMEVEN_BAD_OPTION);
}

TEST_F(CBoards, PuzzlesAreThoseOfTheLibrary) {
  use({6, 5});
  claimeven_puzzle_options options = CLAIMEVEN_INIT(claimeven_puzzle_options);
  options = {options.size, 3, CLAIMEVEN_PUZZLE_SAVE, 2, 5};
  claimeven_puzzles* puzzles = nullptr;
  ASSERT_EQ(claimeven_puzzles_make(solver, &rules, &options, nullptr, &puzzles, &error),
            CLAIMEVEN_OK);
  Solver native;
  claimeven_puzzle puzzle = CLAIMEVEN_INIT(claimeven_puzzle);
  int index = 0;
  for (const Puzzle& expected : make_puzzles(
           native,
           {.count = 3, .kind = PuzzleKind::save, .wins_in = 2, .seed = 5, .rules = {6, 5}})) {
    EXPECT_EQ(claimeven_puzzles_get_reason(puzzles, index, 0, &reason, &error),
              expected.reasons.empty() ? CLAIMEVEN_NO_SUCH_INDEX : CLAIMEVEN_OK);
    EXPECT_EQ(claimeven_puzzles_get(puzzles, index++, &puzzle, &error), CLAIMEVEN_OK);
    EXPECT_THAT(columns_of(puzzle.moves), ElementsAreArray(expected.moves));
    EXPECT_THAT(columns_of(puzzle.line), ElementsAreArray(expected.line));
    EXPECT_THAT((std::array{puzzle.column, puzzle.score, puzzle.wins_in, puzzle.difficulty}),
                ElementsAre(expected.column, 0, 2, expected.difficulty));
    EXPECT_EQ(puzzle.theme, to_string(expected.theme));
  }
  EXPECT_EQ(index, 3);
  EXPECT_EQ(claimeven_puzzles_get(puzzles, 3, &puzzle, &error), CLAIMEVEN_NO_SUCH_INDEX);
  claimeven_puzzles_free(puzzles);
  options.kind = 2;
  EXPECT_EQ(claimeven_puzzles_make(solver, &rules, &options, nullptr, &puzzles, &error),
            CLAIMEVEN_BAD_OPTION);
}

TEST_F(CBoards, ExplainsAndMarksAWinInTheLastColumns) {
  use({16, 7});
  ASSERT_EQ(load("nnoo"), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_position_play(position, 12, &error), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_position_play(position, 0, &error), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_board_explain(position, 15, 0, &reason, &error), CLAIMEVEN_OK);
  EXPECT_EQ(reason.kind, CLAIMEVEN_WINS_AT_ONCE);
  EXPECT_THAT(std::span(reason.cells.columns).first(reason.cells.count),
              ElementsAre(12, 13, 14, 15));
  ASSERT_EQ(claimeven_position_play(position, 15, &error), CLAIMEVEN_OK);
  ASSERT_EQ(claimeven_board_get_info(position, &info, &error), CLAIMEVEN_OK);
  EXPECT_THAT(std::span(info.winning).subspan(107, 6), ElementsAre(0, 1, 1, 1, 1, 0));
}

TEST_F(CBoards, ACallWithRoomFor7x6RefusesAnyOtherSizeAndWritesNothing) {
  const auto expect_refusal = [&]<class Struct>(Struct untouched, const auto& call) {
    std::array<Struct, 8> structs{};
    structs.fill(untouched);
    const auto before = structs;
    EXPECT_EQ(call(structs.data()), CLAIMEVEN_OTHER_BOARD);
    EXPECT_THAT(error.message, HasSubstr("use claimeven_board_"));
    EXPECT_TRUE(
        std::ranges::equal(std::as_bytes(std::span(structs)), std::as_bytes(std::span(before))));
  };
  const std::vector<int> game{0, 1, 0, 1, 0, 1};
  limits.nodes = 1000;
  for (const Rules& kind : {Rules(16, 7), Rules(7, 15), Rules(8, 6), Rules(4, 4)}) {
    use(kind);
    ASSERT_EQ(load(game), CLAIMEVEN_OK);
    claimeven_review_free(std::exchange(review, nullptr));
    ASSERT_EQ(claimeven_board_review_game(solver, &rules, game.data(), game.size(), &limits,
                                          &review, &error),
              CLAIMEVEN_OK);
    expect_refusal(CLAIMEVEN_INIT(claimeven_position_info),
                   [&](auto* out) { return claimeven_position_get_info(position, out, &error); });
    expect_refusal(CLAIMEVEN_INIT(claimeven_analysis), [&](auto* out) {
      return claimeven_analyze(solver, position, &limits, out, &error);
    });
    expect_refusal(CLAIMEVEN_INIT(claimeven_reason),
                   [&](auto* out) { return claimeven_explain(position, 0, 0, out, &error); });
    expect_refusal(CLAIMEVEN_INIT(claimeven_move_review),
                   [&](auto* out) { return claimeven_review_get_move(review, 0, out, &error); });
  }
}

TEST_F(CBoards, BadRulesStateTheLimits) {
  for (const auto& [columns, rows, connect] :
       {std::array{3, 6, 4}, {17, 4, 4}, {16, 8, 4}, {7, -6, 4}, {7, 6, 7}, {263, 6, 4}}) {
    rules = {rules.size, columns, rows, connect};
    EXPECT_EQ(load(""), CLAIMEVEN_BAD_RULES);
    EXPECT_THAT(error.message, HasSubstr("4 to 16 columns"));
  }
  EXPECT_EQ(claimeven_rules_from_text("9 by", 0, &rules, &error), CLAIMEVEN_BAD_RULES);
  ASSERT_EQ(claimeven_rules_from_text("9x7", 0, &rules, &error), CLAIMEVEN_OK);
  EXPECT_THAT((std::array{rules.columns, rules.rows, rules.connect}), ElementsAre(9, 7, 4));
}

TEST_F(CBoards, NullPointersAreErrors) {
  ASSERT_EQ(load(""), CLAIMEVEN_OK);
  claimeven_position* made = nullptr;
  for (const claimeven_status status : {
           claimeven_rules_from_text(nullptr, 0, &rules, nullptr),
           claimeven_rules_from_text("9x7", 0, nullptr, nullptr),
           claimeven_board_from_array(nullptr, nullptr, 42, nullptr, &made, nullptr),
           claimeven_board_get_info(nullptr, &info, nullptr),
           claimeven_board_get_diagram(nullptr, &text, nullptr),
           claimeven_board_find_moves(position, nullptr, nullptr),
           claimeven_board_parse_moves(nullptr, nullptr, nullptr, &line, nullptr),
           claimeven_board_format_moves(nullptr, nullptr, 1, &text, nullptr),
           claimeven_board_analyze(nullptr, position, nullptr, &analysis, nullptr),
           claimeven_best_line(solver, position, nullptr, nullptr, nullptr),
           claimeven_search(solver, nullptr, nullptr, nullptr, &result, nullptr),
           claimeven_board_explain(nullptr, 0, 0, &reason, nullptr),
           claimeven_board_review_game(nullptr, nullptr, nullptr, 0, nullptr, &review, nullptr),
           claimeven_board_review_get_move(nullptr, 0, &graded, nullptr),
           claimeven_review_get_reason(nullptr, 0, 0, 0, &reason, nullptr),
       }) {
    EXPECT_EQ(status, CLAIMEVEN_NULL_ARGUMENT);
  }
}

}  // namespace
}  // namespace claimeven::testing
