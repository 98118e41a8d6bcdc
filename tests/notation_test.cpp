#include <gmock/gmock.h>

#include <random>

#include "claimeven/claimeven.hpp"
#include "support/errors.hpp"

namespace claimeven::testing {
namespace {

constexpr Position example = Position::from_columns(MoveList{3, 3, 4, 2});

std::string times(int count, const std::string& text) {
  std::string repeated;
  for (int i = 0; i < count; ++i) repeated += text;
  return repeated;
}

TEST(MoveText, ReadsTheWaysPeopleWrite) {
  for (const char* text : {"4453",
                           " 4453\r\n",
                           "4 4 5 3",
                           "4,4,5,3",
                           "4, 4, 5, 3,",
                           "4;4;5;3",
                           "4-4-5-3",
                           "4 - 4 - 5 - 3",
                           "44 53",
                           "\"4453\"",
                           "d d e c",
                           "ddec",
                           "D1 D2 E1 C1",
                           "d1d2e1c1",
                           "1. d1 d2 2. e1 c1",
                           "1.d1 d2\n2.e1 c1",
                           "1. 4 2. 4 3. 5 4. 3",
                           "1. 4 4 2. 5 3",
                           "https://example.org/?pos=4453",
                           "https://example.org/a/b?x=1&pos=4453&y=2#top",
                           "?pos=4%2C4%2C5%2C3",
                           "http://127.0.0.1:8000/?pos=4453",
                           "\uFEFF4453",
                           "４４５３",
                           "4\u00A04 5  3",
                           "“4453”"}) {
    EXPECT_EQ(Position::parse(text), example) << text;
  }
}

TEST(MoveText, ReadsTheEmptyBoard) {
  for (const char* text : {"", "start", "START\n", "https://example.org/?pos="}) {
    EXPECT_EQ(Position::parse(text), Position()) << text;
  }
}

TEST(MoveText, ZeroBasedDigitsAreNeverGuessed) {
  EXPECT_EQ(Position::from_moves("3342", Numbering::zero_based), example);
  EXPECT_EQ(to_string(MoveList{3, 3, 4, 2}, Numbering::zero_based), "3342");
  EXPECT_THAT(
      [] { Position::parse("3302"); },
      fails_with<ParseError>(ErrorCode::no_such_column, "from 0, use Numbering::zero_based"));
  EXPECT_THAT(
      [] { Position::parse("37", Numbering::zero_based); },
      fails_with(ErrorCode::no_such_column, "move 2: '7' is not a column; they are 0 to 6"));
}

TEST(MoveText, AListMustShowHowItCounts) {
  for (const char* text : {"[4, 4, 5, 3]", "['4', '4', '5', '3']", "(4 4 5 3)"}) {
    EXPECT_THAT([&] { Position::parse(text); },
                asks_for(ErrorCode::malformed_text, Remedy::Option::zero_based, {true, false}));
    EXPECT_THAT([&] { Position::from_moves(text); },
                fails_with(ErrorCode::malformed_text, "from 0 or from 1"));
    EXPECT_EQ(Position::parse(text, Numbering::one_based), example);
  }
  EXPECT_EQ(Position::parse("[4, 7]"), Position::from_moves("47"));
}

TEST(MoveText, RefusesWhatItCouldMisread) {
  for (
      const char* text :
      {"4453 2",         "4453 -2",     "4 -1",    "4,-1",     "44 5 3", "4 45",
       "4.4.5.3",        "1.2.3",       "4453.5",  "4d",       "d 4",    "d10",
       "1. d1 d2 3. e1", "1. d1 d2 2.", "-4",      "4.45E+15", "h",      "https://example.org/4453",
       "4,,5",           "1 \"4\" 5",   "4,4,5 3", "44\n53",   "  ",     "4\xff",
       "4\xc0\xb4"}) {
    EXPECT_THAT([&] { Position::parse(text); }, fails_with<ParseError>(ErrorCode::malformed_text))
        << text;
  }
}

TEST(MoveText, ErrorsNameTheMove) {
  EXPECT_THAT([] { Position::parse("4483"); },
              fails_with(ErrorCode::no_such_column, "move 3: '8'"));
  EXPECT_THAT([] { Position::parse("44x3"); },
              fails_with(ErrorCode::malformed_text, "move 3: 'x'"));
  EXPECT_THAT([] { Position::parse("4\x1b[2J"); },
              fails_with(ErrorCode::malformed_text, "move 2: U+001B"));
  EXPECT_THAT(
      [] { Position::parse("d1 d1"); },
      fails_with<IllegalMoveError>(ErrorCode::wrong_row, "move 2: the stone lands in row 2"));
}

TEST(MoveText, BareDigitsReadAsTheyDoAfterABlank) {
  const auto outcome = [](const std::string& text, Numbering numbering) -> std::string {
    try {
      return to_string(parse_moves(text, numbering));
    } catch (const Error& error) {
      return error.what();
    }
  };
  std::mt19937 random(1);
  int games = 0;
  for (int round = 0; round < 5000; ++round) {
    std::string text(1 + random() % 29, ' ');
    for (char& digit : text) {
      digit = static_cast<char>(random() % 40 == 0 ? '/' + random() % 12 : '1' + random() % 6);
    }
    const Numbering numbering = round % 2 == 0 ? Numbering::one_based : Numbering::zero_based;
    const std::string bare = outcome(text, numbering);
    ASSERT_EQ(bare, outcome(' ' + text, numbering)) << text;
    games += bare.size() == text.size() ? 1 : 0;
  }
  EXPECT_GT(games, 1000);
  EXPECT_LT(games, 4000);
}

TEST(MoveText, LongTextIsRefused) {
  EXPECT_EQ(Position::parse(std::string(max_text_bytes - 4, ' ') + "4453"), example);
  for (const char fill : {' ', '4', '.'}) {
    EXPECT_THAT([&] { Position::parse(std::string(max_text_bytes + 1, fill)); },
                fails_with(ErrorCode::text_too_long));
  }
}

TEST(DiagramText, ReadsTheWaysPeopleDraw) {
  const std::string rule = "+---+---+---+---+---+---+---+\n";
  const std::string ruled = rule + times(4, "|   |   |   |   |   |   |   |\n" + rule) +
                            "|   |   |   | O |   |   |   |\n" + rule +
                            "|   |   | O | X | X |   |   |\n" + rule +
                            "  a   b   c   d   e   f   g";
  std::string keycaps;
  for (const char digit : std::string_view("1234567"))
    (keycaps += digit) += "\xef\xb8\x8f\xe2\x83\xa3";
  for (const std::string& text : {
           times(4, ".......\n") + "...O...\n..OXX..",
           times(4, ".......\r\n") + "...o...\r\n..oxx..\r\n\r\n",
           times(4, "......./") + "...O.../..OXX..",
           times(4, ".......\n") + "...Y...\n..YRR..",
           times(4, "_ _ _ _ _ _ _\n") + "_ _ _ O _ _ _\n_ _ O X X _ _\n",
           times(4, "- - - - - - -\n") + "- - - O - - -\n- - O X X - -\n",
           " 1 2 3 4 5 6 7\n" + times(4, "| | | | | | | |\n") +
               "| | | |O| | | |\n| | |O|X|X| | |\n---------------",
           ruled,
           "┌───────┐\n" + times(4, "│·······│\n") + "│···O···│\n│··OXX··│\n└───────┘\n 0123456",
           std::string(
               "6 .......\n5 .......\n4 .......\n3 .......\n2 ...O...\n1 ..OXX..\n  ABCDEFG"),
           times(4, "⚪⚪⚪⚪⚪⚪⚪\n") + "⚪⚪⚪🟡⚪⚪⚪\n⚪⚪🟡🔴🔴⚪⚪\n" + keycaps,
           times(4, "⚫️⚫️⚫️⚫️⚫️⚫️⚫️\n") +
               "⚫⚫⚫🔵⚫⚫⚫\n⚫⚫🔵🟡🟡⚫⚫",
           "```\n" + example.to_diagram() + "```",
       }) {
    const bool blue = text.find("🔵") != std::string::npos;
    const bool red = text.find("YRR") != std::string::npos || text.find("🔴") != std::string::npos;
    EXPECT_EQ(Position::parse(text + (blue  ? "\nYellow to move"
                                      : red ? "\nRed to move"
                                            : "")),
              example)
        << text;
  }
}

TEST(DiagramText, EitherColourStartsWhereTheBoardShowsIt) {
  EXPECT_EQ(Position::parse(times(5, ".......\n") + "..RYY.."), Position::from_moves("435"));
  EXPECT_EQ(Position::parse(times(5, ".......\n") + "...Y..."), Position::from_moves("4"));
  EXPECT_EQ(Position::parse(times(4, ".......\n") + "...R...\n...Y..."),
            Position::from_moves("44"));
}

TEST(DiagramText, ErrorsNameTheRow) {
  const auto error = [](const std::string& text, const std::string& words) {
    EXPECT_THAT([&] { Position::parse(text); },
                fails_with<ParseError>(ErrorCode::malformed_text, words));
  };
  error(times(5, ".......\n"), "5 rows, not 6");
  error(times(7, ".......\n"), "7 rows, not 6");
  error(times(5, ".......\n") + "..X...", "row 6 from the top of the diagram has 6 cells");
  error(times(5, ".......\n") + "..Z....", "row 6 from the top of the diagram: 'z'");
  error(times(5, ".......\n") + "..XR...", "X and O, or two colours");
}

}  // namespace
}  // namespace claimeven::testing
