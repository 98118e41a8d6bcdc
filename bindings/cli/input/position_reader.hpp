// Lines to positions. docs/notation.md lists the forms that are read.
#pragma once

#include <cstddef>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>

#include "claimeven/position.hpp"
#include "entry.hpp"
#include "line_reader.hpp"

namespace claimeven::cli {

struct FileOptions {
  ReadOptions read{};

  /// Of a table: a name in its header, or a number from 1. Left empty, the reader looks for it.
  std::string column{};
};

/// Reads the positions of a file. A bad line gets a message, and reading goes on.
class PositionReader {
 public:
  PositionReader(std::streambuf& input, const FileOptions& options, std::ostream& messages)
      : lines_(input), options_(options.read), messages_(messages) {}

  /// The next position. None at the end, or, unless `wait`, if none has arrived whole.
  std::optional<Entry> next(bool wait);

  /// Counts the latest position as a bad line.
  void reject(std::string_view cause);

  [[nodiscard]] std::size_t bad_lines() const { return bad_lines_; }

 private:
  enum class Form { unknown, moves_apart, moves_and_score };

  std::optional<Entry> take(const Line& line);
  std::optional<Entry> take_row(const Line& line, const std::string& text);
  Entry take_moves(const Line& line, const std::string& text);
  bool labels_a_diagram(std::string_view text);
  void abandon_diagram();
  void say(std::size_t line, std::string_view message);

  LineReader lines_;
  ReadOptions options_;
  std::ostream& messages_;
  std::optional<Line> peeked_;
  std::size_t bad_lines_ = 0;
  std::size_t latest_line_ = 0;

  int headings_left_ = 4;      ///< Lines of words that may still be skipped as a title or header.
  Form form_ = Form::unknown;  ///< Of the latest line that left no doubt.

  std::string diagram_;
  int diagram_rows_ = 0;
  std::size_t diagram_line_ = 0;
  bool under_diagram_ = false;
};

}  // namespace claimeven::cli
