#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  for (const Numbering numbering : {Numbering::one_based, Numbering::zero_based}) {
    fuzz::check_reader([&] { return Position::from_moves(fuzz::as_text(data, size), numbering); });
  }
  return 0;
}
