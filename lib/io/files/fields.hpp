// Lines to the fields of a table's row.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "io/files/line_queue.hpp"

namespace claimeven::cli {

using Fields = std::vector<std::string>;

/// A blank stands for any run of them.
inline constexpr std::string_view table_delimiters = ",\t;| ";

/// In plain characters, without their quotes and the blanks around them. None if a quote is open.
std::optional<Fields> split_fields(std::string_view line, char delimiter);

struct Row {
  Fields fields;  ///< None if a quote is never closed.
  std::size_t lines;
};

/// The row that begins at `index`. A quoted field may run over several lines. Throws NotYet.
Row peek_row(LineQueue& lines, std::size_t index, char delimiter);

}  // namespace claimeven::cli
