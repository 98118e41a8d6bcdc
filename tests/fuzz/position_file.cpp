#include <sstream>

#include "../support/pipe.hpp"
#include "fuzz.hpp"
#include "io/files/position_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  const std::string_view text = fuzz::as_text(data, size);
  const std::array columns{"", "", "", "2", "b"};
  cli::FileOptions options{.read = fuzz::options_for(text),
                           .column = columns[size % columns.size()]};
  if (size % 13 < 4) options.kind = static_cast<cli::FileKind>(size % 13);
  std::stringbuf disk{std::string(text)};
  // A pipe makes the reader wait, so few inputs come that way.
  const bool is_piped = size % 61 == 60;
  testing::Pipe pipe({std::string(text.substr(0, size / 2)), std::string(text.substr(size / 2))});
  std::ostringstream messages;
  try {
    cli::PositionReader reader(is_piped ? static_cast<std::streambuf&>(pipe) : disk, options,
                               messages);
    while (const std::optional<cli::Entry> entry = reader.next(true)) {
      fuzz::require(Board::from_moves(entry->moves, options.read.rules, options.read.numbering) ==
                    entry->board);
    }
  } catch (const ParseError& error) {
    messages << error.what();
  }
  fuzz::require_printable(messages.str());
  return 0;
}
