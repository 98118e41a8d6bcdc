// The input gets a true size and checksum, or the fuzzer would never pass the header.

#include "claimeven/book.hpp"

#include "fuzz.hpp"
#include "jobs/journal.hpp"
#include "openings.hpp"

namespace claimeven {
namespace {

void read(detail::ByteView bytes) {
  Book book;
  try {
    book = Book::from_bytes(bytes);
  } catch (const BookError& error) {
    fuzz::require_printable(error.what());
    return;
  }
  try {
    for (const book_gen::Key key : book_gen::deep_keys(book)) {
      const Board position = book_gen::board_of(key, book.rules());
      fuzz::require(book.find(position).value().plies_to_end(position) >= 0);
    }
  } catch (const std::runtime_error& error) {
    fuzz::require_printable(error.what());
  }
  for (Board position = book.root_board(); !position.is_over();) {
    for (const int column : position.legal_moves()) {
      const std::optional<Score> score = book.find(position.after(column));
      fuzz::require(!score || score->plies_to_end(position.after(column)) >= 0);
    }
    position.play(*position.legal_moves().begin());
  }
}

}  // namespace
}  // namespace claimeven

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven::detail;
  const ByteView input = std::as_bytes(std::span(data, size));
  claimeven::read(input);
  if (size < 36) return 0;
  Bytes mended;
  append(mended, input.first(24));
  append<std::uint64_t>(mended, size);
  append(mended, input.subspan(32, size - 36));
  seal(mended);
  claimeven::read(mended);
  return 0;
}
