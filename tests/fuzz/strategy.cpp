// The input gets a true header and checksum too, or the fuzzer would never pass those.

#include "claimeven/detail/book/strategy.hpp"

#include "claimeven/play.hpp"
#include "fuzz.hpp"
#include "jobs/journal.hpp"

namespace claimeven {
namespace {

void follow(detail::ByteView bytes) {
  try {
    const Book book = Book::from_bytes(bytes);
    for (const detail::StoredStrategy& strategy : detail::Strategies::of(book)) {
      Solver solver({.memory_mib = 1, .threads = 1, .book = book});
      for (Board board(strategy.rules()); !board.is_over() && board.ply() < 4;) {
        const int column = choose_move(solver, board, {.limits = {.nodes = 0}}).column;
        fuzz::require(board.can_play(column));
        board.play(column);
      }
    }
  } catch (const BookError& error) {
    fuzz::require_printable(error.what());
  }
}

}  // namespace
}  // namespace claimeven

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven::detail;
  const ByteView input = std::as_bytes(std::span(data, size));
  claimeven::follow(input);
  if (size < StoredStrategy::header_bytes) return 0;
  const std::size_t moves = (size - StoredStrategy::header_bytes) / StoredStrategy::move_bytes;
  Bytes mended;
  append(mended, bytes_of(StoredStrategy::magic));
  append(mended, input.subspan(8, 12));
  append<std::uint32_t>(mended, moves);
  append(mended, input.subspan(StoredStrategy::header_bytes, moves * StoredStrategy::move_bytes));
  seal(mended);
  claimeven::follow(mended);
  return 0;
}
