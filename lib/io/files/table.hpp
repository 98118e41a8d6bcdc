// The rows of CSV, TSV and the like, under a header or with --column.
#pragma once

#include <optional>

#include "io/files/piece.hpp"

namespace claimeven::cli {

/// The column that --column names, or without it, one that means positions.
std::optional<std::size_t> find_column(const Fields& names, const std::string& column);

/// A copy keeps the place, so that a part of the input can be cut again.
class TableRows {
 public:
  /// From the first lines of a file, of which it takes none.
  static std::optional<TableRows> find(Lines& lines, const FileOptions& options);

  /// None at the end of the part.
  std::optional<Piece> next(Lines& lines);

  /// None without a header.
  [[nodiscard]] const Fields& names() const { return names_; }

 private:
  TableRows(const FileOptions& options, char separator, std::size_t first_line, Fields names,
            std::size_t width)
      : options_(&options),
        separator_(separator),
        first_line_(first_line),
        names_(std::move(names)),
        order_(names_),
        width_(width),
        column_(find_column(names_, options.column)) {}

  [[nodiscard]] Piece to_row(std::size_t line, Fields fields) const;

  const FileOptions* options_;
  char separator_;
  std::size_t first_line_;  ///< Those above are titles.
  Fields names_;
  Fields order_;  ///< Of the latest header. Joined files repeat it, perhaps in another order.
  std::size_t width_;
  std::optional<std::size_t> column_;
};

}  // namespace claimeven::cli
