// What a table's header says about a column, and what a spreadsheet has done to a field.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace claimeven::io {

enum class Meaning {
  position,  ///< "moves", "board".
  identity,  ///< "id", "key", or no name at all.
  measure,   ///< "score", "winner".
  turn,      ///< "to_move".
  unknown,
};

/// In lower case, without punctuation and the keys of outer objects.
std::string plain_name(std::string_view name);

Meaning meaning_of(std::string_view name);

/// For a column that means the turn: the words that make a caption of its value.
std::optional<std::string> caption_for(std::string_view name);

/// Whether a row that begins so sums up the others.
bool is_total(std::string_view first_field);

/// Without blanks, a comment, and a number's format: "2,416,615,552", "4.453.445", "4 453" or
/// "4453,0".
std::string plain_field(std::string_view text);

}  // namespace claimeven::io
