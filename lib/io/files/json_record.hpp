// A JSON object as the fields of a table's row.
#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "io/files/fields.hpp"

namespace claimeven::cli {

inline constexpr std::size_t max_json_depth = 32;
inline constexpr std::size_t max_json_values = 4096;

struct JsonRecord {
  Fields names;   ///< The keys of inner objects are joined by dots: "observation.board".
  Fields values;  ///< Numbers keep their digits, and lists their brackets.
  std::vector<bool> numeric;  ///< Whether the value is a number, and not a string of digits.
};

/// It passes over the brackets and commas of a list around the object. Throws ParseError.
JsonRecord parse_record(std::string_view text);

}  // namespace claimeven::cli
