#include "fuzz.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  const std::string_view text = fuzz::as_text(data, size);
  const ReadOptions options = fuzz::options_for(text);
  fuzz::check_board_reader([&] { return read_position(text, options).board; });
  std::vector<std::int8_t> numbers;
  for (const char byte : text) numbers.push_back(static_cast<std::int8_t>(byte - '0'));
  fuzz::check_board_reader([&] { return read_array(numbers, options); });
  return 0;
}
