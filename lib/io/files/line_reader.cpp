#include "io/files/line_reader.hpp"

#include <filesystem>
#include <utility>

namespace claimeven::cli {
namespace {

constexpr int end_of_input = std::streambuf::traits_type::eof();
constexpr char32_t byte_order_mark = U'\uFEFF';
constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr char32_t replacement = U'\uFFFD';

/// The standard library's one conversion that is not deprecated. The units must be valid.
template <class Unit>
std::string as_utf8(const std::u32string& units) {
  const std::u8string text =
      std::filesystem::path(std::basic_string<Unit>(units.begin(), units.end())).u8string();
  return {text.begin(), text.end()};
}

/// So that a broken character costs only the field that holds it.
void replace_invalid(std::u32string& units, bool has_pairs) {
  const auto is_high = [](char32_t unit) { return 0xD800 <= unit && unit <= 0xDBFF; };
  const auto is_low = [](char32_t unit) { return 0xDC00 <= unit && unit <= 0xDFFF; };
  for (std::size_t at = 0; at < units.size(); ++at) {
    if (has_pairs && is_high(units[at]) && is_low(units[at + 1])) {
      ++at;
    } else if (is_high(units[at]) || is_low(units[at]) || units[at] > U'\U0010FFFF') {
      units[at] = replacement;
    }
  }
}

}  // namespace

char32_t LineReader::Encoding::unit_at(std::string_view bytes, std::size_t at) const {
  char32_t unit = 0;
  for (std::size_t index = 0; index < width; ++index) {
    unit = unit << 8 |
           static_cast<unsigned char>(bytes[at + (big_endian ? index : width - 1 - index)]);
  }
  return unit;
}

void LineReader::begin() {
  constexpr std::size_t telling_bytes = 4;
  while (ahead_.size() < telling_bytes && input_.sgetc() != end_of_input) {
    ahead_ += static_cast<char>(input_.sbumpc());
    // Fewer bytes may be a whole line of a dialogue.
    if ((ahead_.ends_with('\n') || ahead_.ends_with('\r')) && input_.in_avail() <= 0) break;
  }
  begun_ = true;
  std::string first = ahead_;
  first.resize(telling_bytes, ' ');
  for (const Encoding wide : {Encoding{4, false}, {4, true}, {2, false}, {2, true}}) {
    const auto is_latin = [&](std::size_t at) {
      return wide.unit_at(first, at) != 0 && wide.unit_at(first, at) <= 0xFF;
    };
    const bool marked = wide.unit_at(first, 0) == byte_order_mark;
    if (marked || (is_latin(0) && is_latin(telling_bytes - wide.width))) {
      encoding_ = wide;
      if (marked) ahead_.erase(0, wide.width);
      return;
    }
  }
  if (ahead_.starts_with(utf8_mark)) ahead_.erase(0, utf8_mark.size());
}

int LineReader::take_ahead() {
  const auto byte = static_cast<unsigned char>(ahead_.front());
  ahead_.erase(0, 1);
  return byte;
}

std::optional<Line> LineReader::next(bool wait) {
  if (!begun_ && (wait || input_.in_avail() != 0)) begin();
  const std::size_t width = encoding_.width;
  while (begun_ && !ended_ && (wait || !ahead_.empty() || input_.in_avail() != 0)) {
    const int byte = ahead_.empty() ? input_.sbumpc() : take_ahead();
    ended_ = byte == end_of_input;
    if (ended_) return bytes_.empty() ? std::nullopt : std::optional(finish_line());
    bytes_ += static_cast<char>(byte);
    if (width > 1 && bytes_.size() % width != 0) continue;

    const std::size_t last = bytes_.size() - width;
    const char32_t unit =
        width == 1 ? static_cast<char32_t>(byte) : encoding_.unit_at(bytes_, last);
    const bool after_cr = std::exchange(after_cr_, unit == U'\r');
    if (unit == U'\n' || unit == U'\r') {
      bytes_.resize(last);
      if (!std::exchange(overlong_, false) && !(after_cr && unit == U'\n')) return finish_line();
    } else if (overlong_) {
      bytes_.clear();
    } else if (bytes_.size() > max_line_bytes * width) {
      overlong_ = true;
      return finish_line();
    }
  }
  return std::nullopt;
}

Line LineReader::finish_line() {
  const std::size_t width = encoding_.width;
  Line line{++number_, width == 1 ? bytes_ : ""};
  if (width > 1) {
    std::u32string units;
    for (std::size_t at = 0; at < bytes_.size(); at += width) {
      // Half a character must not pass unseen.
      units += at + width <= bytes_.size() ? encoding_.unit_at(bytes_, at) : replacement;
    }
    replace_invalid(units, /*has_pairs=*/width == 2);
    line.text = width == 2 ? as_utf8<char16_t>(units) : as_utf8<char32_t>(units);
  }
  bytes_.clear();
  return line;
}

}  // namespace claimeven::cli
