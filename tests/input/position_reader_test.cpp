#include "io/files/position_reader.hpp"

#include <gmock/gmock.h>

#include <random>
#include <sstream>

#include "claimeven/position.hpp"
#include "io/files/input_file.hpp"
#include "support/pipe.hpp"

namespace claimeven::cli {
namespace {

using namespace std::string_literals;
using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using testing::Pipe;

struct Reading {
  std::vector<std::string> moves;
  std::string messages;
  std::size_t bad_lines;
};

Reading read(std::streambuf&& input, const FileOptions& options = {}) {
  std::ostringstream messages;
  PositionReader reader(input, options, messages);
  std::vector<std::string> moves;
  while (const std::optional<Entry> entry = reader.next(true)) moves.push_back(entry->moves);
  return {moves, messages.str(), reader.bad_lines()};
}

Reading read(const std::string& bytes, const FileOptions& options = {}) {
  return read(std::stringbuf(bytes), options);
}

std::string utf16(std::u16string_view text, bool little) {
  std::string bytes;
  for (const char16_t unit : text) {
    bytes += {static_cast<char>(little ? unit : unit >> 8),
              static_cast<char>(little ? unit >> 8 : unit)};
  }
  return bytes;
}

TEST(PositionReader, FilesAsTheyAreSaved) {
  for (const std::string& bytes : std::vector<std::string>{
           "4453\n121\n", "4453\r\n121", "4453\r121\r", "\uFEFF4453\n121\n",
           "\n# a note\n  4453  # why\n\n\t\n121\n", "4453 -2\n121 0\n", "4453\t+2\n121\t3\n",
           "moves,score\n4453,-2\n,\n121,3,,\n",
           "My games, 2024\n\nMoves;Score\n\"4453\";\"−2\"\n'121';2.0\n",
           "\"4,4,5,3\",2\n\"1 2 1\",1\n", "4 4 5 3\n1,2,1\n", "4 4 5 3\t-2\na b a\t1\n",
           utf16(u"\uFEFF# \U0001F534 é\r\n4453\r\n１２１\r\n", true),
           utf16(u"\uFEFF4453\n121", false)}) {
    const Reading reading = read(bytes);
    EXPECT_THAT(reading.moves, ElementsAre("4453", "121")) << bytes;
    EXPECT_EQ(reading.bad_lines, 0U) << reading.messages;
  }
}

TEST(PositionReader, ABrokenCharacterCostsOnlyItsField) {
  const std::u16string lone(1, char16_t{0xD83D});
  const std::u16string rows = u"name,moves\na" + lone + u",44\nb,4" + lone + u"\n\u0A0A/,45\nd,4";
  for (const bool little : {false, true}) {
    const Reading reading = read(utf16(rows, little) + '4');
    EXPECT_THAT(reading.moves, ElementsAre("44", "45"));
    EXPECT_EQ(reading.bad_lines, 2U) << reading.messages;
  }
  EXPECT_THAT(read("4\0\0\0\n\0\0\0\xff\xff\xff\xff"s).messages, HasSubstr("line 2: "));
}

TEST(PositionReader, JsonNumbersKeepTheirDigits) {
  EXPECT_THAT(read(R"({"moves": 112233556677112233556677} {"moves": 4.4530e+03})").moves,
              ElementsAre("112233556677112233556677", "4453"));
}

TEST(PositionReader, TakesJsonAsProgramsWriteItBeyondTheStandard) {
  EXPECT_THAT(read(R"({"a": NaN, "b": [-Infinity, 1, ], "moves": "44", "d": "Zo)"
                   "\xeb"
                   R"(",})")
                  .moves,
              ElementsAre("44"));
}

TEST(PositionReader, BadJsonIsNamedByItsByte) {
  EXPECT_THAT(read(R"({"a": NaN, "b": x})").messages, HasSubstr("line 1: bad JSON at byte 17"));
}

TEST(PositionReader, StartIsTheEmptyBoard) {
  EXPECT_THAT(read("start\nStart 1\n").moves, ElementsAre("start", "start"));
  EXPECT_THAT(read("moves,score\n,1\n").messages, HasSubstr("write start"));
}

TEST(PositionReader, TheFileShowsWhetherTwoShortNumbersAreMoves) {
  EXPECT_THAT(read("4 4\n4453 2\n1 2\n").moves, ElementsAre("4", "4453", "1"));
  EXPECT_THAT(read("3 0\n4 -1\n1 +2\n").moves, ElementsAre("3", "4", "1"));
  EXPECT_THAT(read("4453 2\n1 2\n445\n446\n").moves, ElementsAre("4453", "1", "445", "446"));
  EXPECT_THAT(read("1 2\n4 4 5\n").moves, ElementsAre("12", "445"));
  const Reading doubtful = read("1 2\n44 12\n");
  EXPECT_THAT(doubtful.moves, IsEmpty());
  EXPECT_THAT(doubtful.messages, AllOf(HasSubstr("--column"), HasSubstr("--form lines")));
  EXPECT_THAT(read("1 2\n44 12\n", {.kind = FileKind::lines}).moves, ElementsAre("12", "4412"));
  EXPECT_THAT(read("1 2\n44 12\n", {.column = "1"}).moves, ElementsAre("1", "44"));
  EXPECT_THAT(read("3 3 4 0\n", {{.numbering = Numbering::zero_based}}).moves, ElementsAre("3340"));
}

TEST(PositionReader, ABadLineCostsOnlyItself) {
  for (const std::string& bad :
       {"4444444"s, "44x3"s, "4,4,5,3 2"s, "4453 2 7"s, "hello"s, "4\0 4"s, "\xff\xfe"s,
        std::string(100'000, '4'), "4" + std::string(100'000, ' ') + "4"}) {
    const Reading reading = read("1\n" + bad + "\n2\n");
    EXPECT_THAT(reading.moves, ElementsAre("1", "2")) << bad;
    EXPECT_THAT(reading.messages, HasSubstr("line 2: "));
    EXPECT_EQ(reading.bad_lines, 1U);
  }
}

TEST(PositionReader, ASlipOnTheFirstLineIsNoHeading) {
  for (const char* bad : {"44x3", "4453 hello", "d1 d2 z1", "dddddddd", "https://example.org/"}) {
    EXPECT_EQ(read(bad + "\n1\n"s).bad_lines, 1U) << bad;
  }
}

TEST(PositionReader, ANameOverNumbersIsNoCaptionOfTheDiagramBelowThem) {
  const std::string diagram = ".......\n.......\n.......\n.......\n...O...\n...X...\n";
  for (const std::string numbers : {"ID\n\n123\n456\n\n", "ID\n123\n\n", "ID\n12\n345\n\n"}) {
    const Reading reading = read(numbers + diagram);
    EXPECT_THAT(reading.moves, ElementsAre("44")) << numbers;
    EXPECT_GT(reading.bad_lines, 0U) << numbers;
  }
}

TEST(PositionReader, Diagrams) {
  const std::string diagram = Position::from_moves("445").to_diagram();
  const Reading reading =
      read(diagram + "\n1234567\n\n1 2 3 4 5 6 7\n" + diagram.substr(0, 84) + "\n121\n");
  EXPECT_THAT(reading.moves,
              ElementsAre(::testing::SizeIs(3), "1234567", ::testing::SizeIs(3), "121"));
  EXPECT_EQ(Position::from_moves(reading.moves.at(0)), Position::from_moves("445"));
  EXPECT_THAT(reading.messages, IsEmpty());

  const Reading cut = read("441\n\n" + diagram.substr(14) + "\n442\n\n" + diagram.substr(0, 28));
  EXPECT_THAT(cut.moves, ElementsAre("441", "442"));
  EXPECT_THAT(cut.messages, HasSubstr("line 3: the diagram has 5 rows"));
  EXPECT_EQ(cut.bad_lines, 2U);
}

TEST(PositionReader, BareDigitsReadAsTheyDoAfterABlank) {
  std::mt19937 random(1);
  std::size_t answers = 0;
  for (int round = 0; round < 500; ++round) {
    const std::string score = round % 2 == 0 ? "" : " -1";
    std::array<std::string, 2> files;
    for (int line = 0; line < 8; ++line) {
      std::string game(1 + random() % 9, ' ');
      for (char& digit : game)
        digit = static_cast<char>(random() % 50 == 0 ? '0' + random() % 10
                                                     : '1' + random() % (3 + round % 5));
      files[0].append(game).append(score) += '\n';
      files[1].append(" ").append(game).append(score) += '\n';
    }
    const Reading bare = read(files[0]);
    const Reading indented = read(files[1]);
    ASSERT_EQ(bare.moves, indented.moves) << files[0];
    ASSERT_EQ(bare.messages, indented.messages) << files[0];
    answers += bare.moves.size();
  }
  EXPECT_GT(answers, 2000U);
}

TEST(PositionReader, AWholeFileHasArrived) {
  const InputFile file(CLAIMEVEN_DATA_DIR "/seeded-end-easy.txt");
  std::ostringstream messages;
  PositionReader reader(file.buffer(), {}, messages);
  int count = 0;
  while (reader.next(/*wait=*/false)) ++count;
  EXPECT_EQ(count, 1000);
}

TEST(PositionReader, ADialogueGetsEachAnswerBeforeItsNextLine) {
  const std::string diagram = Position::from_moves("4").to_diagram();
  for (const std::deque<std::string>& lots : std::vector<std::deque<std::string>>{
           {"4\n", "44\n", "start\n", "4453\n", diagram, "4 4 5\n", "\n"},
           {"4453 -2\n", "1 2\n", "\n"},
           {"id,moves\n1,4\n", "2,44\n", "\n"},
           {"{\"moves\": \"4\"}\n", "{\"moves\": \"44\"}\n", "\n"}}) {
    Pipe pipe(lots);
    std::ostringstream messages;
    PositionReader reader(pipe, {}, messages);
    for (std::size_t to_come = lots.size() - 1; to_come > 0; --to_come) {
      ASSERT_TRUE(reader.next(true)) << messages.str();
      EXPECT_EQ(pipe.lots_to_come(), to_come) << lots[0];
    }
  }
}

TEST(PositionReader, DoesNotAnswerHalfALine) {
  EXPECT_THAT(read(Pipe({"12\n44", "53\n"})).moves, ElementsAre("12", "4453"));
}

TEST(PositionReader, APipeThatContradictsItsFormStops) {
  const std::string empty_rows = ".......\n.......\n.......\n.......\n.......\n";
  const std::string full_column = "X......\nO......\nX......\nO......\nX......\nO......\n\n";
  for (const auto& [early, late] : std::vector<std::pair<std::string, std::string>>{
           {"3342\n", "3302\n"},
           {empty_rows + "..XO...\n\n", empty_rows + "...O...\n\n"},
           {"O......\n" + full_column.substr(0, 40) + '\n', "...X...\n" + empty_rows + '\n'},
           {empty_rows + "..XO...\n", "O to move\n"}}) {
    const Reading reading = read(Pipe({early, late, "44\n"}));
    EXPECT_THAT(reading.moves, ::testing::SizeIs(1)) << early << late;
    EXPECT_THAT(reading.messages, HasSubstr("the earlier answers are in doubt")) << early << late;
  }
  EXPECT_THAT(read(Pipe({"3347\n", "3302\n", "44\n"})).moves, ElementsAre("3347", "44"));
}

}  // namespace
}  // namespace claimeven::cli
