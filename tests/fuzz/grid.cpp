#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  Position::Grid grid{};
  for (std::size_t i = 0; i < std::min<std::size_t>(size, Standard::cells); ++i) {
    grid[Position::rows - 1 - i / Position::columns][i % Position::columns] = data[i] % 5 - 1;
  }
  fuzz::check_reader([&] { return Position::from_grid(grid); });
  return 0;
}
