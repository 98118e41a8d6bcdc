#include "io/files/fields.hpp"

#include <limits>

#include "io/files/strings.hpp"

#define CSV_IO_NO_THREAD
#include <libfccp/csv.h>

namespace claimeven::cli {
namespace {

/// The library's reader wants the number of columns at compile time, so this uses its quote rules.
template <char Delimiter>
Fields split(std::string text) {
  using Quoted = ::io::double_quote_escape<Delimiter, '"'>;
  Fields fields;
  for (char* begin = text.data();;) {
    while (*begin == ' ') ++begin;
    if (Delimiter == ' ' && *begin == '\0') break;
    // A quote within a field, as in 5" disc, opens nothing.
    const char* const stop = *begin == '"'
                                 ? Quoted::find_next_column_end(begin)
                                 : ::io::no_quote_escape<Delimiter>::find_next_column_end(begin);
    const bool last = *stop == '\0';
    char* const next = begin + (stop - begin);
    char* end = next;
    while (end != begin && end[-1] == ' ') --end;
    Quoted::unescape(begin, end);
    fields.emplace_back(trim(detail::plain_text({begin, end})));
    if (last) break;
    begin = next + 1;
  }
  return fields;
}

}  // namespace

std::optional<Fields> split_fields(std::string_view line, char delimiter) {
  std::string text(line);
  std::ranges::replace(text, '\0', '\x01');
  try {
    switch (delimiter) {
      case ',':
        return split<','>(std::move(text));
      case '\t':
        return split<'\t'>(std::move(text));
      case ';':
        return split<';'>(std::move(text));
      case '|':
        return split<'|'>(std::move(text));
      default:
        return split<' '>(std::move(text));
    }
  } catch (const ::io::error::escaped_string_not_closed&) {
    return std::nullopt;
  }
}

Row peek_row(LineQueue& lines, std::size_t index, char delimiter) {
  constexpr std::size_t most_lines = 100;
  std::string text = lines.arrived(index)->text;
  if (std::optional<Fields> fields = split_fields(text, delimiter)) return {*std::move(fields), 1};
  for (std::size_t count = 1; count < most_lines && text.size() <= max_line_bytes; ++count) {
    const QueuedLine* const line = lines.needed(index + count);
    if (line == nullptr) break;
    text += '\n' + line->text;
    if (!contains(line->text, "\"")) continue;
    if (std::optional<Fields> fields = split_fields(text, delimiter))
      return {*std::move(fields), count + 1};
  }
  return {{}, 1};
}

}  // namespace claimeven::cli
