// Bytes to lines.
#pragma once

#include <cstddef>
#include <optional>
#include <streambuf>
#include <string>
#include <string_view>

namespace claimeven::cli {

/// Room for a table's other columns. The position itself has max_text_bytes.
inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

struct Line {
  std::size_t number;  ///< From 1.
  std::string text;    ///< UTF-8, without the line end. Cut off just past max_line_bytes.
};

/// Splits at LF, CRLF or CR. Input is UTF-8, UTF-16 or UTF-32. It holds one line at a time, and
/// never waits for more than the line asked for.
class LineReader {
 public:
  explicit LineReader(std::streambuf& input) : input_(input) {}

  /// The next line. None at the end, or, unless `wait`, if no whole line has arrived yet.
  std::optional<Line> next(bool wait);

  /// Whether the next line has begun to arrive.
  [[nodiscard]] bool within_line() const { return !bytes_.empty(); }

  [[nodiscard]] bool ended() const { return ended_; }

 private:
  struct Encoding {
    std::size_t width = 1;  ///< Of a code unit, in bytes.
    bool big_endian = false;

    [[nodiscard]] char32_t unit_at(std::string_view bytes, std::size_t at) const;
  };

  /// Tells the encoding by a byte-order mark, or by the zeros of its first Latin characters.
  void begin();
  int take_ahead();
  Line finish_line();

  std::streambuf& input_;
  Encoding encoding_;
  std::string ahead_;  ///< What begin() has read, and next() not yet taken.
  std::string bytes_;  ///< Of the line so far, in the input's encoding.
  bool begun_ = false;
  bool after_cr_ = false;
  bool overlong_ = false;
  bool ended_ = false;
  std::size_t number_ = 0;
};

}  // namespace claimeven::cli
