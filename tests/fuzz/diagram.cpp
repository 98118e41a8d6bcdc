#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  fuzz::check_reader([&] { return Position::from_diagram(fuzz::as_text(data, size)); });
  fuzz::check_reader([&] { return Position::parse(fuzz::as_text(data, size)); });
  return 0;
}
