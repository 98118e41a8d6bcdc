#include "line_reader.hpp"

#include <utility>

#include "claimeven/notation.hpp"

namespace claimeven::cli {

std::optional<Line> LineReader::next(bool wait) {
  while (!ended_ && (wait || input_.in_avail() != 0)) {
    const int byte = input_.sbumpc();
    ended_ = byte == std::streambuf::traits_type::eof();
    if (ended_ && held_byte_) text_ += '\xff';  // Half a character must not pass unseen.
    if (ended_ ? !text_.empty() : take_byte(static_cast<unsigned char>(byte))) {
      return Line{++number_, std::exchange(text_, {})};
    }
  }
  return std::nullopt;
}

bool LineReader::take_byte(unsigned char byte) {
  if (encoding_ == Encoding::undecided && !held_byte_ && byte < 0xfe) encoding_ = Encoding::utf8;
  if (encoding_ == Encoding::utf8) return take_utf8(byte);
  if (!held_byte_) {
    held_byte_ = byte;
    return false;
  }
  const char32_t first = *held_byte_;
  const char32_t second = byte;
  held_byte_.reset();
  if (encoding_ == Encoding::utf16_little) return take_utf16(second << 8 | first);
  if (encoding_ == Encoding::utf16_big) return take_utf16(first << 8 | second);
  if (first + second == 0xff + 0xfe) {
    encoding_ = first == 0xff ? Encoding::utf16_little : Encoding::utf16_big;
    return false;
  }
  encoding_ = Encoding::utf8;
  take_utf8(first);
  return take_utf8(second);
}

bool LineReader::take_utf16(char32_t unit) {
  const char32_t high = std::exchange(high_surrogate_, 0);
  if ((unit & 0xfc00) == 0xdc00 && high != 0) {
    unit = 0x10000 + ((high & 0x3ff) << 10 | (unit & 0x3ff));
  } else if (high != 0) {
    take_utf8(0xff);
  }
  if ((unit & ~0x3ffU) == 0xd800) {
    high_surrogate_ = unit;
    return false;
  }
  if (unit < 0x80) return take_utf8(unit);
  const int tail = 1 + (unit >= 0x800 ? 1 : 0) + (unit >= 0x10000 ? 1 : 0);
  take_utf8(((0xff80U >> tail) & 0xff) | unit >> (6 * tail));
  for (int i = tail - 1; i >= 0; --i) take_utf8(0x80 | ((unit >> (6 * i)) & 0x3f));
  return false;
}

bool LineReader::take_utf8(char32_t byte) {
  const bool after_cr = std::exchange(after_cr_, byte == '\r');
  if (byte == '\n' || byte == '\r') return !(after_cr && byte == '\n');
  if (text_.size() <= max_text_bytes) text_ += static_cast<char>(byte);
  return false;
}

}  // namespace claimeven::cli
