#include <sstream>

#include "fuzz.hpp"
#include "io/files/position_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  const std::string_view text = fuzz::as_text(data, size);
  const std::array columns{"", "", "", "2", "b"};
  const cli::FileOptions options{fuzz::options_for(text), columns[size % columns.size()]};
  std::stringbuf input{std::string(text)};
  std::ostringstream messages;
  cli::PositionReader reader(input, options, messages);
  while (const std::optional<cli::Entry> entry = reader.next(true)) {
    fuzz::require(Board::from_moves(entry->moves, options.read.rules, options.read.numbering) ==
                  entry->board);
  }
  fuzz::require_printable(messages.str());
  return 0;
}
