// Lines to positions. docs/notation.md lists the forms that are read.
#pragma once

#include <cstddef>
#include <optional>
#include <ostream>
#include <string_view>
#include <vector>

#include "io/files/diagram_reader.hpp"
#include "io/files/entry.hpp"
#include "io/files/json_lines.hpp"
#include "io/files/table_reader.hpp"

namespace claimeven::cli {

/// Reads the positions of a file. A bad line gets a message, and reading goes on.
class PositionReader {
 public:
  PositionReader(std::streambuf& input, FileOptions options, std::ostream& messages);

  /// The next position. None at the end, or, unless `wait`, if none has arrived whole.
  std::optional<Entry> next(bool wait);

  /// Counts the latest position as a bad line.
  void reject(const Error& error) { complaints_.bad_line(latest_line_, error); }

  [[nodiscard]] std::size_t bad_lines() const { return complaints_.bad_lines(); }

 private:
  /// Drops at least one line, unless it finds a table's header first. Throws Error or NotYet.
  std::optional<Entry> take();
  std::optional<Entry> take_line();
  void end_headings();
  void finish();

  FileOptions options_;
  LineQueue lines_;
  Complaints complaints_;
  MoveLines moves_;
  DiagramReader diagrams_;
  JsonLines records_;
  std::optional<TableReader> table_;
  bool looked_for_table_ = false;
  bool single_precision_ = false;
  std::size_t latest_line_ = 0;

  /// Lines of words before the first position. They are a title only if some position follows.
  std::vector<std::size_t> headings_;
  bool at_top_ = true;
};

}  // namespace claimeven::cli
