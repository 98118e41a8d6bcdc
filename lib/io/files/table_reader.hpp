// The rows of CSV, TSV and the like.
#pragma once

#include <optional>
#include <string>

#include "io/files/table_finder.hpp"

namespace claimeven::cli {

class TableReader {
 public:
  /// Drops the lines before the first row.
  TableReader(LineQueue& lines, const TableTop& top, const FileOptions& options,
              Complaints& complaints);

  /// Below a header such as "moves,score", a line that is no such row may be any other form.
  [[nodiscard]] bool is_row(const QueuedLine& line) const;

  /// Takes the row at the front. None if it holds no position and need not. Throws Error or NotYet.
  std::optional<Entry> take_row();

 private:
  void begin_table(std::size_t line, const Sample& sample);

  /// Joined files repeat the header, perhaps with the columns in another order.
  [[nodiscard]] bool is_header(const Fields& fields) const;

  LineQueue& lines_;
  const FileOptions& options_;

  Complaints& complaints_;
  char delimiter_;
  Fields names_;
  std::size_t width_ = 0;
  Columns columns_;
  std::optional<ParseError> failure_;  ///< Why no row can be read, if none can.
};

}  // namespace claimeven::cli
