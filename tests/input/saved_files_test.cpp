// No file, whatever its form and whatever stands beside its positions, gets an answer for a
// position that it does not hold. One that can be read in only one way gets all its answers.

#include "support/saved_files.hpp"

#include <gtest/gtest.h>

#include <sstream>

#include "io/files/position_reader.hpp"
#include "support/pipe.hpp"

namespace claimeven::testing {
namespace {

void check_saved(SavedFile (FileSaver::*save)() &&, unsigned files) {
  int ambiguous = 0;
  int refused = 0;
  int failures = 0;
  for (unsigned seed = 0; seed < files && failures < 5; ++seed) {
    const SavedFile file = (FileSaver(seed).*save)();
    std::stringbuf disk(file.text);
    Pipe pipe({file.text});
    std::ostringstream messages;
    cli::PositionReader reader(seed % 2 == 0 ? static_cast<std::streambuf&>(disk) : pipe,
                               file.options, messages);
    std::size_t answers = 0;
    bool are_held = true;
    for (auto next = file.boards.begin(); const auto entry = reader.next(true); ++answers) {
      next = std::find(next, file.boards.end(), entry->board);
      are_held = are_held && next != file.boards.end();
      if (are_held) ++next;
    }
    const bool is_whole = answers == file.boards.size() && reader.bad_lines() == 0;
    if (!are_held || !(is_whole || (file.is_ambiguous && reader.bad_lines() > 0))) {
      ++failures;
      ADD_FAILURE() << (are_held ? "refused" : "misread") << ": seed " << seed << ", "
                    << to_string(file.options.read.rules) << '\n'
                    << file.text << messages.str();
    }
    ambiguous += file.is_ambiguous ? 1 : 0;
    refused += is_whole ? 0 : 1;
  }
  std::cout << files << " files, " << ambiguous << " ambiguous, " << refused << " refused\n";
  EXPECT_GT(refused, 0);
  EXPECT_LT(ambiguous, files * 2 / 3);
}

TEST(SavedFiles, Lines) { check_saved(&FileSaver::as_lines, 1500); }

TEST(SavedFiles, Tables) { check_saved(&FileSaver::as_table, 600); }

TEST(SavedFiles, Json) { check_saved(&FileSaver::as_json, 600); }

TEST(SavedFiles, Diagrams) { check_saved(&FileSaver::as_diagrams, 300); }

TEST(SlowSavedFiles, EachForm) {
  for (const auto save :
       {&FileSaver::as_lines, &FileSaver::as_table, &FileSaver::as_json, &FileSaver::as_diagrams}) {
    check_saved(save, 20'000);
  }
}

}  // namespace
}  // namespace claimeven::testing
