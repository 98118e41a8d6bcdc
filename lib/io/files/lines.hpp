// Bytes to lines, which can be read more than once.
#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <streambuf>
#include <string>

namespace claimeven::cli {

/// Room for a table's other columns. The position itself has max_text_bytes.
inline constexpr std::size_t max_line_bytes = std::size_t{1} << 20;

struct Line {
  std::size_t number;    ///< From 1.
  std::string text;      ///< UTF-8, without the line end.
  bool is_cut = false;   ///< It is longer than max_line_bytes, and goes on in the next Line.
  bool is_rest = false;  ///< It goes on from the Line before.

  [[nodiscard]] bool is_long() const { return is_cut || is_rest; }
};

/// `briefly` is for a line that could change an answer, but may never come. Once that has been in
/// vain, as it is in a dialogue, it no longer waits.
enum class Wait { no, briefly, yes };

/// The input is read in parts. A file that can seek is one part, and a pipe has one for each lot of
/// lines that has arrived. Throws ParseError for a file that is not text.
class Lines {
 public:
  explicit Lines(std::streambuf& input);

  /// False at the end, or, unless `wait`, if no whole line has arrived.
  bool begin_part(bool wait);
  [[nodiscard]] bool in_part() { return is_file() ? peek(0) != nullptr : at_ < part_end_; }

  /// To the beginning of the part.
  void rewind();

  /// Whether the part reaches the end of the input.
  [[nodiscard]] bool is_last_part() const {
    return is_file() || (ended_ && part_end_ == lines_.size());
  }

  /// It may lie beyond the part. Null at the end, or if it has not arrived.
  const Line* peek(std::size_t ahead, Wait wait = Wait::yes) {
    return at_ + ahead < lines_.size() ? &lines_[at_ + ahead] : fetch(ahead, wait);
  }

  void skip(std::size_t count);

 private:
  [[nodiscard]] bool is_file() const { return start_ != std::streampos(-1); }
  const Line* fetch(std::size_t ahead, Wait wait);

  /// False if nothing has arrived, or will.
  bool read_more(bool wait);
  void split(std::string_view text);

  std::streambuf& input_;
  std::streampos start_;
  std::deque<Line> lines_;
  std::size_t at_ = 0;
  std::size_t part_end_ = 0;
  std::size_t parts_ = 0;
  std::size_t bytes_in_part_ = 0;
  bool patient_ = true;

  bool ended_ = false;
  std::string bytes_;  ///< Not yet decoded.
  std::optional<int> encoding_;
  Line begun_{1, ""};
  bool after_cr_ = false;
};

}  // namespace claimeven::cli
