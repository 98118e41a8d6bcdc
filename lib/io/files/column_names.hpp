// What a table's header says about a column.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "io/files/fields.hpp"

namespace claimeven::cli {

enum class Meaning {
  position,  ///< "moves", "board".
  identity,  ///< "id", "index", or no name at all.
  measure,   ///< "score", "winner".
  turn,      ///< "to_move".
  unknown,
};

/// Case, punctuation and the keys of outer objects make no difference.
Meaning meaning_of(std::string_view name);

/// Whether a header has the column that --column names, or without that, one that means positions.
bool names_positions(const Fields& names, std::string_view column);

/// Whether a row's first field is "Total" or the like.
bool names_summary(std::string_view field);

/// For a column that means the turn: the words that make a caption of its value.
std::string caption_for(std::string_view name);

/// The column of this name, or else of one that differs only in those ways.
std::optional<std::size_t> find_name(const Fields& names, std::string_view name);

/// For a message: the name in quotes, short and harmless to a terminal.
std::string in_quotes(std::string_view name);

}  // namespace claimeven::cli
