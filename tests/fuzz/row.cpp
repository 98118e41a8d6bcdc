#include "fuzz.hpp"
#include "io/files/fields.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  const std::string_view text = fuzz::as_text(data, size);
  for (const char separator : cli::separators) {
    const std::optional<cli::Fields> fields = cli::split_fields(text, separator);
    const auto gaps = std::ranges::count(text, separator) + std::ranges::count(text, '\t');
    fuzz::require(fields ? std::ssize(*fields) <= gaps + 1 : cli::contains(text, "\""));
  }
  return 0;
}
