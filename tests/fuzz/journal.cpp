#include "shard.hpp"

#include "fuzz.hpp"
#include "jobs/journal.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  using book_gen::Shard;
  const detail::ByteView input = std::as_bytes(std::span(data, size));
  detail::Bytes header(input.begin(), input.begin() + std::min(size, Shard::header_bytes));
  if (size > Shard::header_bytes && size % 2 == 0) {
    header.resize(header.size() - 4);
    detail::seal(header);
  }
  try {
    Shard shard = Shard::from_header(header);
    fuzz::require(shard.header() == header);
    const detail::ByteView rest = input.subspan(Shard::header_bytes);
    fuzz::require(shard.add_runs(rest) <= rest.size());
  } catch (const std::runtime_error& error) {
    fuzz::require_printable(error.what());
  }
  return 0;
}
