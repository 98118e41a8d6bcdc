#include "claimeven/reader.hpp"

#include <gmock/gmock.h>

#include <cmath>

#include "claimeven/position.hpp"
#include "support/errors.hpp"
#include "support/printed_forms.hpp"

namespace claimeven::testing {
namespace {

using ::testing::ElementsAre;
using Option = Remedy::Option;

Board game(std::string_view moves) { return Board::from_moves(moves, Rules()); }

/// The usual board, of which `bottom` gives the lowest rows.
std::string drawn(std::string bottom, const std::string& empty = ".......") {
  for (auto rows = std::ranges::count(bottom, '\n') + 1; rows < 6; ++rows)
    bottom.insert(0, empty + '\n');
  return bottom + '\n';
}

auto reading(std::string text, ReadOptions options = {}) {
  return [text = std::move(text), options = std::move(options)] { read_position(text, options); };
}

TEST(Reader, AnyPositionInAnyFormReadsBackAsItself) {
  Printer printer(1);
  int refused = 0;
  for (int round = 0; round < 4000; ++round) {
    const Rules rules = printer.any_rules();
    const std::vector<int> moves = printer.any_game(rules);
    const Board board = Board::from_columns(moves, rules);
    for (const Printed& printed : {printer.as_moves(moves, rules), printer.as_board(board),
                                   printer.as_board(board), printer.as_array(board)}) {
      try {
        ASSERT_EQ(read_position(printed.text, printed.options).board, board) << printed.text;
      } catch (const Error& error) {
        ASSERT_TRUE(printed.may_be_refused && error.remedy() &&
                    error.remedy()->option == Option::first)
            << to_string(rules) << '\n'
            << printed.text << '\n'
            << error.what();

        ++refused;
      }
    }
  }
  EXPECT_GT(refused, 100);
}

TEST(Reader, BoardsAsProgramsPrintThem) {
  const std::string zeros(28, '0');
  for (const std::string& text : {
           drawn("0-0-0-2-0-0-0\n0-0-2-1-1-0-0", "0-0-0-0-0-0-0"),
           drawn("0/0/0/2/0/0/0\n0/0/2/1/1/0/0", "0/0/0/0/0/0/0"),
           drawn("0&0&0&-1&0&0&0\n0&0&-1&1&1&0&0", "0&0&0&0&0&0&0"),
           drawn("---O---\n--OXX--", "-------"),
           drawn("[ ][ ][ ][O][ ][ ][ ]\n[ ][ ][O][X][X][ ][ ]", "[ ][ ][ ][ ][ ][ ][ ]"),
           drawn(" | | |O| | | \n | |O|X|X| | ", " | | | | | | "),
           drawn("...\x1b[33mO\x1b[0m...\n..\x1b[1;33mO\x1b[31mXX\x1b[m.."),
           drawn("...B...\n..BRR..") + "Red to move",
           drawn("{0,0,0,2,0,0,0},\n{0,0,2,1,1,0,0}};", "{0,0,0,0,0,0,0},"),
           "board = " + zeros + "00020000021100",
           R"({"board": ")" + zeros + R"(00020000021100", "mark": 1})",
           zeros + "00010000012200 2 to move",
           std::string("7/7/7/7/3y3/2yrr2 r"),
           std::string("7/7/7/7/3r3/2ryy2 y 3"),
           std::string("   0  1  2  3  4  5  6\n0  0  0  0  0  0  0  0\n1  0  0  0  0  0  0  0\n"
                       "2  0  0  0  0  0  0  0\n3  0  0  0  0  0  0  0\n4  0  0  0  2  0  0  0\n"
                       "5  0  0  2  1  1  0  0"),
       }) {
    try {
      EXPECT_EQ(read_position(text).board, game("4453")) << text;
    } catch (const Error& error) {
      ADD_FAILURE() << text << error.what();
    }
  }
}

TEST(Reader, DashesAloneAreTheEmptyBoard) {
  EXPECT_EQ(read_position(drawn("-------", "-------")).board, game(""));
}

TEST(Reader, SaysWhoStarted) {
  const std::string even = drawn("..XO...");
  EXPECT_EQ(read_position(even).first, "X");
  EXPECT_EQ(read_position(drawn("..XOO..")).first, "O");
  EXPECT_EQ(read_position(drawn("...Y...")).first, "yellow");
  EXPECT_EQ(read_position(even, {.first = "o"}).board, game("43"));
  for (const char* caption :
       {"O to move", "Player 2 (O) to play", "X played 3, O's turn", "to_move=o", "O started",
        "Last: X  Next: O", "Player O, choose a column (1-7):", "Turn: O"}) {
    EXPECT_EQ(read_position(even + caption).first, "O") << caption;
  }
  for (const char* caption : {"X to move", "Move 2", "O played 4", "After O's turn",
                              "Player 1 to move", "X to move loses in 18 (score -2).", "7 x 6"}) {
    EXPECT_EQ(read_position(even + caption).first, "X") << caption;
  }
  const Reading moves = read_position("4 4", {.first = "O"});
  EXPECT_THAT(moves.moves.value(), ElementsAre(3, 3));
  EXPECT_EQ(moves.first, "");
}

TEST(Reader, DoubtAboutWhoStartedIsAnError) {
  const std::string even = drawn("..XO...");
  for (const char* caption :
       {"O ist am Zug", "You are O", "X: Ann  O: Bo", "O wins in 20", "Gelb ist dran",
        "Last move: X", "Player 2 to move", "X to move\nO to move"}) {
    EXPECT_THAT(reading(even + caption),
                asks_for(ErrorCode::malformed_text, Option::first, {"X", "O"}))
        << caption;
  }
  EXPECT_THAT(reading(drawn("..RY...")),
              asks_for(ErrorCode::malformed_text, Option::first, {"red", "yellow"}));
  EXPECT_THAT(reading(drawn("X......\nO......")),
              asks_for(ErrorCode::unreachable_board, Option::first, {"O"}));
  EXPECT_THAT(reading(drawn("..XOX..") + "X to move"),
              fails_with(ErrorCode::malformed_text, "O is to move"));
  EXPECT_THAT(reading(even + "O to move", {.first = "X"}),
              fails_with(ErrorCode::malformed_text, "does not fit"));
  EXPECT_THAT(reading(drawn("..XOX.."), {.first = "O"}),
              fails_with(ErrorCode::wrong_stone_count, "X has more"));
  EXPECT_THAT(reading(even, {.first = "red"}), fails_with(ErrorCode::bad_option, "X and O"));
  EXPECT_THAT(reading("44", {.first = "Z"}), asks_for(ErrorCode::bad_option, Option::first));
}

TEST(Reader, TheFirstRowMayBeTheLowest) {
  const std::string text = "..OXX../...O.../......./......./......./.......";
  EXPECT_THAT(reading(text), asks_for(ErrorCode::floating_stone, Option::bottom_first, {true}));
  EXPECT_EQ(read_position(text, {.bottom_first = true}).board, game("4453"));
  std::vector<std::int8_t> numbers(42);
  numbers[1] = 1;
  EXPECT_EQ(read_array(numbers, {.bottom_first = true}), game("2"));
}

TEST(Reader, ALinkForOtherRulesNamesThemIfTheyExist) {
  EXPECT_THAT(reading("?pos=44&board=9x7"),
              asks_for<ParseError>(ErrorCode::malformed_text, Option::rules, {Rules(9, 7)}));
  EXPECT_THAT(reading("?pos=44&board=99x7"),
              fails_with<ParseError>(ErrorCode::malformed_text, "99x7 is outside the limits"));
}

TEST(Reader, AFrontEndSpellsTheRemedyItself) {
  const ParseError error(ErrorCode::malformed_text, "in doubt",
                         Remedy{"use", Option::first, {"X", "O"}}, 3);
  const Spelling spell = [](Option option, const Remedy::Value& value) {
    return std::string(to_string(option)) + ':' + std::get<std::string>(value);
  };
  EXPECT_EQ(error.cause(), "move 3: in doubt");
  EXPECT_EQ(error.message(spell), "move 3: in doubt; use first:X or first:O");
  EXPECT_STREQ(error.what(),
               R"(move 3: in doubt; use ReadOptions::first = "X" or ReadOptions::first = "O")");
}

TEST(Reader, RefusesBoardsThatItCouldMisread) {
  const auto refused = [](const std::string& text, const std::string& words) {
    EXPECT_THAT(reading(text), fails_with<ParseError>(ErrorCode::malformed_text, words)) << text;
  };
  refused(drawn("..X0..."), "two kinds of empty");
  refused(drawn("0 0 null 1 0 0 0", "0 0 0 0 0 0 0"), "two kinds of empty");
  refused(drawn("0 0 2 1 1 -1 0", "0 0 0 0 0 0 0"), "either 2 or -1");
  refused(drawn("0 0 3 1 0 0 0", "0 0 0 0 0 0 0"), "row 6 from the top of the diagram: '3'");
  refused(drawn("0 0 0 0 1 0 0 0", "0 0 0 0 0 0 0 0"),
          "8 cells, not 7; for another size, use Rules(columns, rows)");
  refused(std::string(40, '0') + "1", "41 cells, not 42");
  refused(std::string(83, '0') + "1", "for planes, use ReadOptions::layout");
  refused(std::string(41, 'b') + "x", "use ReadOptions::layout = Layout::uci");
  std::string by_columns = "[";
  for (int column = 0; column < 6; ++column) by_columns += "[0,0,0,0,0,0],";
  refused(by_columns + "[1,0,0,0,0,0]]", "6 cells, not 7");
  for (const char* text : {"[]", "{}", "()", "[ ]", "\"\"", ","}) refused(text, "write start");
  for (const char* text : {"NaN", "#N/A", "null"}) refused(text, "missing value");
}

TEST(Reader, MovesThatWereSavedAsNumbers) {
  for (const char* text :
       {"4453.0", "4453.00", "4453.", "4.453E+03", "4.453000000000000000e+03", "=\"4453\""}) {
    EXPECT_EQ(read_position(text).board, game("4453")) << text;
  }
  EXPECT_EQ(read_position("157564142155.0").board, game("157564142155"));
  // The last three are single precision.
  for (const char* text :
       {"4.45344E+13", "4,45344E+13", "335662333565124000", "33566233356512444.0", "4.4534452e+07",
        "2416615400.0", "1616621404160.0"}) {
    EXPECT_THAT(reading(text), fails_with(ErrorCode::malformed_text, "rounded")) << text;
  }
  EXPECT_THAT(reading("3342.0", {.numbering = Numbering::zero_based}),
              fails_with(ErrorCode::malformed_text, "leading zeros"));
  EXPECT_THAT(parse_moves("3-3-0-1", Numbering::zero_based), ElementsAre(3, 3, 0, 1));
}

TEST(Reader, ALinkIsReadOnlyUnderItsOwnRules) {
  const std::string link = "https://example.org/?pos=44&board=9x6&connect=5";
  EXPECT_THAT(parse_moves(link, Rules(9, 6, 5)), ElementsAre(3, 3));
  EXPECT_THAT(reading(link), fails_with(ErrorCode::malformed_text, "use Rules(9, 6, 5)"));
  EXPECT_THAT(reading("?pos=44&connect=5"),
              asks_for(ErrorCode::malformed_text, Option::rules, {Rules(7, 6, 5)}));
  EXPECT_THAT(parse_moves("?board=blue&pos=44"), ElementsAre(3, 3));
}

TEST(Reader, WideAndTallBoards) {
  const Rules ten(10, 6);
  const std::vector<int> moves{9, 0, 4};
  EXPECT_EQ(to_string(moves, ten), "jae");
  EXPECT_EQ(to_string(moves, ten, Numbering::zero_based), "904");
  EXPECT_EQ(to_string(moves, Rules(11, 6), Numbering::zero_based), "jae");
  EXPECT_EQ(column_name(8, Rules(9, 7)), "9");
  for (const char* text : {"jae", "J A E", "10 1 5", "[10, 1, 5]", "j1 a1 e1"}) {
    EXPECT_EQ(parse_moves(text, ten), moves) << text;
  }
  EXPECT_THAT(reading("554", {ten}),
              asks_for(ErrorCode::no_such_column, Option::zero_based, {true}));
  EXPECT_THAT(reading("k", {ten}), fails_with(ErrorCode::malformed_text, "they are a to j"));
  EXPECT_THAT(parse_moves("12", Rules(12, 4)), ElementsAre(11));
  EXPECT_THAT(parse_moves("oooo", Rules(16, 7)), ElementsAre(14, 14, 14, 14));
  EXPECT_TRUE(Board::from_columns(moves, ten)
                  .to_diagram()
                  .ends_with("O . . . X . . . . X\na b c d e f g h i j\n"));
  EXPECT_EQ(parse_moves("a1a2a3a4a5a6a7a8a9a10a11", Rules(7, 15)).size(), 11U);
  EXPECT_THAT(reading("a1 a12", {Rules(7, 15)}), fails_with(ErrorCode::wrong_row, "not in row 12"));
}

std::vector<int> places_of(int value, const std::vector<std::int8_t>& numbers, int end) {
  std::vector<int> places;
  for (int index = 0; index < end; ++index) {
    if (numbers.at(index) == value) places.push_back(index);
  }
  return places;
}

TEST(Layouts, AreThoseOfTheirPrograms) {
  const Board board = game("4453");
  EXPECT_THAT(places_of(1, to_array(board, Layout::kaggle), 42), ElementsAre(38, 39));
  EXPECT_THAT(places_of(-1, to_array(board, Layout::signed_grid), 42), ElementsAre(31, 37));
  EXPECT_THAT(places_of(1, to_array(board, Layout::relative, Player::second), 42),
              ElementsAre(31, 37));
  EXPECT_THAT(places_of(2, to_array(board, Layout::uci), 42), ElementsAre(18, 24));
  EXPECT_THAT(places_of(1, to_array(board, Layout::pettingzoo), 84), ElementsAre(63, 75, 76, 78));
  // As OpenSpiel 2.0.2 and 1.5 give them.
  EXPECT_THAT(places_of(1, to_array(board, Layout::openspiel), 84), ElementsAre(3, 4, 44, 52));
  EXPECT_THAT(places_of(1, to_array(board, Layout::openspiel_egocentric), 84),
              ElementsAre(2, 10, 45, 46));
  EXPECT_THAT(array_shape(Layout::openspiel, Rules(9, 7)), ElementsAre(3, 7, 9));
}

TEST(Layouts, ReadBackForEitherObserver) {
  Printer printer(2);
  for (int round = 0; round < 200; ++round) {
    const Rules rules = printer.any_rules();
    const Board board = Board::from_columns(printer.any_game(rules), rules);
    for (const Layout layout : layouts()) {
      ASSERT_EQ(parse_layout(to_string(layout)), layout);
      for (const Player observer : {Player::first, Player::second}) {
        ASSERT_EQ(read_array(to_array(board, layout, observer),
                             {.rules = rules, .layout = layout, .observer = observer}),
                  board);
      }
    }
  }
}

TEST(Layouts, RefuseWhatIsNoCell) {
  for (const Layout layout : layouts()) {
    const std::vector<std::int8_t> numbers = to_array(game("4453"), layout);
    for (const double value : {0.5, 3.0, std::nan("")}) {
      std::vector<double> damaged(numbers.begin(), numbers.end());
      damaged[0] = value;
      EXPECT_THAT([&] { read_array(damaged, {.layout = layout}); },
                  fails_with<IllegalBoardError>(ErrorCode::bad_cell, "column 1, row "));
    }
    EXPECT_THAT([&] { read_array(std::span(numbers).subspan(1), {.layout = layout}); },
                fails_with(ErrorCode::bad_cell, "numbers, not"));
    EXPECT_THAT(reading("4453", {.layout = layout}),
                asks_for(ErrorCode::malformed_text, Option::layout));
  }
  EXPECT_EQ(read_array(to_array(game("34"), Layout::grid), {.first = "2"}), game("43"));
  EXPECT_THAT([] { parse_layout("gird"); }, fails_with(ErrorCode::bad_option, "grid, signed"));
}

}  // namespace
}  // namespace claimeven::testing
