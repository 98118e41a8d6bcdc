#include <sstream>

#include "fuzz.hpp"
#include "position_reader.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  std::stringbuf input{std::string(fuzz::as_text(data, size))};
  std::ostringstream messages;
  cli::PositionReader reader(input, {{.numbering = Numbering::one_based}}, messages);
  while (const std::optional<cli::Entry> entry = reader.next(true)) {
    fuzz::require(Position::from_moves(entry->moves) == entry->board.to_position());
  }
  fuzz::require_printable(messages.str());
  return 0;
}
