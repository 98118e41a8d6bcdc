// Bytes to lines.
#pragma once

#include <cstddef>
#include <optional>
#include <streambuf>
#include <string>

namespace claimeven::cli {

struct Line {
  std::size_t number;  ///< From 1.
  std::string text;    ///< UTF-8, without the line end. Cut off just past max_text_bytes.
};

/// Splits at LF, CRLF or CR. Input is UTF-8, or UTF-16 after a byte-order mark. It holds one line
/// at a time, and never waits for more than the line asked for.
class LineReader {
 public:
  explicit LineReader(std::streambuf& input) : input_(input) {}

  /// The next line. None at the end, or, unless `wait`, if no whole line has arrived yet.
  std::optional<Line> next(bool wait);

 private:
  enum class Encoding { undecided, utf8, utf16_little, utf16_big };

  /// Each returns whether a line has ended.
  bool take_byte(unsigned char byte);
  bool take_utf16(char32_t unit);
  bool take_utf8(char32_t byte);

  std::streambuf& input_;
  Encoding encoding_ = Encoding::undecided;
  std::optional<unsigned char> held_byte_;
  char32_t high_surrogate_ = 0;
  bool after_cr_ = false;
  bool ended_ = false;
  std::size_t number_ = 0;
  std::string text_;
};

}  // namespace claimeven::cli
