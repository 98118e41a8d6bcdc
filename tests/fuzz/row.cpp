#include "fuzz.hpp"
#include "io/files/json_record.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace claimeven;
  const std::string_view text = fuzz::as_text(data, size);
  for (const char delimiter : cli::table_delimiters) {
    const std::optional<cli::Fields> fields = cli::split_fields(text, delimiter);
    fuzz::require(fields ? std::ssize(*fields) <= std::ranges::count(text, delimiter) + 1
                         : text.find('"') != std::string_view::npos);
  }
  try {
    const cli::JsonRecord record = cli::parse_record(text);
    fuzz::require(record.names.size() == record.values.size());
  } catch (const Error& error) {
    fuzz::require_printable(error.what());
  }
  return 0;
}
