#include "io/files/position_reader.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "claimeven/position.hpp"
#include "io/files/input_file.hpp"
#include "support/errors.hpp"

namespace claimeven::cli {
namespace {

using namespace std::string_literals;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

struct Reading {
  std::vector<std::string> moves;
  std::string messages;
  std::size_t bad_lines;
};

Reading read(const std::string& bytes, Numbering numbering = Numbering::one_based) {
  std::stringbuf input(bytes);
  std::ostringstream messages;
  PositionReader reader(input, {{.numbering = numbering}}, messages);
  std::vector<std::string> moves;
  while (const std::optional<Entry> entry = reader.next(true)) moves.push_back(entry->moves);
  return {moves, messages.str(), reader.bad_lines()};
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
           "\"4,4,5,3\",2\n1 2 1\t1\n", "4 4 5 3\n1,2,1\n", "4 4 5 3 -2\na b a\n",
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

TEST(JsonRecord, NumbersKeepTheirDigits) {
  const JsonRecord record = parse_record(
      R"({"a": 445344534453445, "b": 4453445344534453445344534453, "c": 4.4530e+03, "d": [-0, -1]})");
  EXPECT_THAT(record.values, ElementsAre("445344534453445", "4453445344534453445344534453",
                                         "4.4530e+03", "[-0,-1]"));
  EXPECT_THAT(record.numeric, ElementsAre(true, true, true, false));
}

TEST(JsonRecord, TakesWhatProgramsWriteBeyondTheStandard) {
  EXPECT_THAT(parse_record(R"({"a": NaN, "b": [-Infinity, 1, ], "c": "\"NaN,]", "d": "Zo)"
                           "\xeb"
                           R"(",})")
                  .values,
              ElementsAre("NaN", "[-Infinity,1]", "\"NaN,]", "Zo\uFFFD"));
}

TEST(JsonRecord, AFaultIsNamedByItsByteInTheFile) {
  const auto refused = [](std::string_view text, const std::string& words) {
    EXPECT_THAT([&] { parse_record(text); }, testing::fails_with(ErrorCode::malformed_text, words));
  };
  refused(R"( {"a": NaN, "b": x})", "at byte 18: ");
  refused(R"({"a": "44)", "at byte 10: the object is not closed");
  refused(R"({"a": 1} {"a": 2})", "more follows");
}

TEST(PositionReader, StartIsTheEmptyBoard) {
  EXPECT_THAT(read("start\nStart 1\n").moves, ElementsAre("start", "start"));
  EXPECT_THAT(read(",1\n").messages, HasSubstr("write start"));
}

TEST(PositionReader, TwoShortNumbersAreMovesUnlessTheFileHasScores) {
  EXPECT_THAT(read("4 4\n44 12\n").moves, ElementsAre("44", "4412"));
  EXPECT_THAT(read("4453 2\n4 4\n").moves, ElementsAre("4453", "44"));
  EXPECT_THAT(read("4453 2\n1 2\n").moves, ElementsAre("4453", "1"));
  EXPECT_THAT(read("4 -1\n3 0\n1 +2\n").moves, ElementsAre("4", "3", "1"));
  EXPECT_THAT(read("4 4 5\n1 2\n").messages, IsEmpty());
  const Reading doubtful = read("1 2\n");
  EXPECT_THAT(doubtful.moves, ElementsAre("12"));
  EXPECT_THAT(doubtful.messages, HasSubstr("line 1: read as two moves"));
  EXPECT_THAT(read("3 3 4 0\n", Numbering::zero_based).moves, ElementsAre("3340"));
}

TEST(PositionReader, ABadLineCostsOnlyItself) {
  for (const std::string& bad :
       {"4444444"s, "44x3"s, "3 3 4 0"s, "4,4,5,3 2"s, "4453 2 7"s, "hello"s, "4\0 4"s, "\xff\xfe"s,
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

TEST(PositionReader, Diagrams) {
  const std::string diagram = Position::from_moves("445").to_diagram();
  const Reading reading =
      read(diagram + "\n1234567\n\n1 2 3 4 5 6 7\n" + diagram.substr(0, 84) + "12\n");
  EXPECT_THAT(reading.moves,
              ElementsAre(::testing::SizeIs(3), "1234567", ::testing::SizeIs(3), "12"));
  EXPECT_EQ(Position::from_moves(reading.moves.at(0)), Position::from_moves("445"));
  EXPECT_THAT(reading.messages, IsEmpty());

  const Reading cut = read("1\n" + diagram.substr(14) + "2\n" + diagram.substr(0, 28));
  EXPECT_THAT(cut.moves, ElementsAre("1", "2"));
  EXPECT_THAT(cut.messages, HasSubstr("line 2: the diagram has 5 rows"));
  EXPECT_EQ(cut.bad_lines, 2U);
}

TEST(PositionReader, AWholeFileHasArrived) {
  const InputFile file(CLAIMEVEN_DATA_DIR "/seeded-end-easy.txt");
  std::ostringstream messages;
  PositionReader reader(file.buffer(), {}, messages);
  int count = 0;
  while (reader.next(/*wait=*/false)) ++count;
  EXPECT_EQ(count, 1000);
}

TEST(PositionReader, DoesNotAnswerHalfALine) {
  std::stringbuf input("12\n44", std::ios::in | std::ios::out | std::ios::ate);
  std::ostringstream messages;
  PositionReader reader(input, {{.numbering = Numbering::one_based}}, messages);
  EXPECT_EQ(reader.next(false).value().moves, "12");
  EXPECT_FALSE(reader.next(false));
  input.sputn("53\n", 3);
  EXPECT_EQ(reader.next(false).value().moves, "4453");
}

}  // namespace
}  // namespace claimeven::cli
