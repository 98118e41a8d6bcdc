// Where in each piece of a file the position is: in the whole line, or in which column.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "io/files/piece.hpp"

namespace claimeven::cli {

/// What a line such as "1 2" is among whole lines.
enum class Pairs { unknown, moves, scored };

/// Whether the fields are those that solve prints.
bool is_own_output(const Fields& fields, const Rules& rules);

struct Form {
  char separator = 0;     ///< Not 0 if lines are the rows of a table without a header.
  std::size_t width = 0;  ///< Of those rows.
  std::size_t column = 0;
  std::size_t columns = 1;  ///< More where each cell has a column.
  Pairs pairs = Pairs::unknown;
  std::vector<std::pair<std::size_t, std::string>> turns{};  ///< Columns, and their captions.
  std::string name{};                                        ///< Of the column, for messages.
  std::optional<Error> doubt{};  ///< Why nothing can be read, if nothing can.

  /// Leaves the position in its text. Throws Error.
  void extract(Piece& piece, const FileOptions& options) const;

  /// Into fields, or else false, if its text is the position. Throws Error.
  bool split(Piece& line, const Rules& rules) const;
};

/// Of what solve prints: one score or each column's, and with --stats two counts.
bool is_own_width(std::size_t width, const Rules& rules);

/// How a line with separators reads.
enum class Shape {
  lone,       ///< It has none.
  apart,      ///< Moves, one by one: "4 4 5".
  ambiguous,  ///< Moves, or else fields: "1 2", "12,44".
  other,
};

Shape shape_of(std::string_view line, const Rules& rules);

}  // namespace claimeven::cli
