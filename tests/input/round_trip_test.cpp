// Any position, printed in any form and saved in any kind of file, reads back as itself or is
// refused. It is never another position.

#include <gtest/gtest.h>

#include <sstream>

#include "io/files/position_reader.hpp"
#include "support/printed_forms.hpp"

namespace claimeven::cli {
namespace {

using testing::Printed;
using testing::Printer;

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size()) {
    text.replace(at, from.size(), to);
  }
  return text;
}

std::string as_lines(const std::string& text) { return text + "\n\n"; }

std::string as_csv_row(const std::string& text) { return "12,\"" + text + "\",3\n"; }

std::string as_record(const std::string& text) {
  return R"({"id": 12, "position": ")" + replaced(replaced(text, "\n", "\\n"), "\t", "\\t") +
         "\"}\n";
}

/// Each file holds one position twice, so that the end of the first has to be found.
void check_files(const std::string& header, std::string (*save)(const std::string&)) {
  constexpr int files = 1000;
  for (int seed = 0; seed < files; ++seed) {
    Printer printer(seed);
    const Rules rules = printer.any_rules();
    const std::vector<int> moves = printer.any_game(rules);
    const Board board = Board::from_columns(moves, rules);
    const std::size_t form = printer.below(4);
    const Printed printed = form == 0   ? printer.as_moves(moves, rules)
                            : form == 1 ? printer.as_array(board)
                                        : printer.as_board(board);
    const std::string entry = save(replaced(printed.text, "\r", ""));
    const std::string bytes = replaced(std::string(header).append(entry).append(entry), "\n",
                                       std::array{"\n", "\r\n", "\r"}[seed % 3]);

    std::stringbuf input(bytes);
    std::ostringstream messages;
    PositionReader reader(input, {printed.options}, messages);
    int count = 0;
    bool same = true;
    for (; const std::optional<Entry> found = reader.next(true); ++count)
      same = same && found->board == board;
    EXPECT_TRUE(same && (count == 2 || reader.bad_lines() > 0))
        << "seed " << seed << ", " << to_string(rules) << ", " << count << " read\n"
        << header << entry << messages.str();
    EXPECT_TRUE(printed.may_be_refused || (count == 2 && reader.bad_lines() == 0))
        << "seed " << seed << ", " << to_string(rules) << '\n'
        << header << entry << messages.str();
  }
}

TEST(FileRoundTrip, Lines) { check_files("", as_lines); }

TEST(FileRoundTrip, Csv) { check_files("id,position,score\n", as_csv_row); }

TEST(FileRoundTrip, JsonLines) { check_files("", as_record); }

}  // namespace
}  // namespace claimeven::cli
