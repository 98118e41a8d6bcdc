#include "io/files/line_reader.hpp"

#include <rapidjson/encodedstream.h>

#include <algorithm>
#include <array>
#include <utility>

namespace claimeven::cli {
namespace {

constexpr char32_t replacement = U'\uFFFD';

/// A stream buffer in the shape that RapidJSON reads from.
class Bytes {
 public:
  using Ch = char;

  /// Holds the first four bytes for Peek4(), or fewer if they make a whole line of a dialogue.
  explicit Bytes(std::streambuf& input) : input_(input) {
    while (held_ < first_.size() && input_.sgetc() != eof) {
      first_[held_++] = static_cast<char>(input_.sbumpc());
      const bool line_end = first_[held_ - 1] == '\n' || first_[held_ - 1] == '\r';
      if (line_end && input_.in_avail() <= 0) break;
    }
  }

  [[nodiscard]] const char* Peek4() const { return first_.data(); }

  char Take() {
    if (taken_ < held_) return first_[taken_++];
    const int byte = input_.sbumpc();
    ended_ = byte == eof;
    taken_ += ended_ ? 0 : 1;
    return static_cast<char>(byte);
  }

  [[nodiscard]] std::size_t Tell() const { return taken_; }
  [[nodiscard]] bool ready() const { return taken_ < held_ || input_.in_avail() != 0; }
  [[nodiscard]] bool ended() const { return ended_; }

 private:
  static constexpr int eof = std::streambuf::traits_type::eof();

  std::streambuf& input_;
  std::array<char, 4> first_{' ', ' ', ' ', ' '};
  std::size_t held_ = 0;
  std::size_t taken_ = 0;
  bool ended_ = false;
};

struct Appender {
  using Ch = char;
  std::string& text;

  void Put(char byte) { text += byte; }
};

}  // namespace

struct LineReader::Decoder {
  explicit Decoder(std::streambuf& input) : bytes(input), stream(bytes) {}

  Bytes bytes;
  rapidjson::AutoUTFInputStream<unsigned, Bytes> stream;

  /// The stream reads one unit ahead, so a unit is looked at first and taken only before the next.
  bool seen = false;
};

LineReader::LineReader(std::streambuf& input) : input_(input) {}

LineReader::~LineReader() = default;

std::optional<Line> LineReader::next(bool wait) {
  if (!decoder_) {
    if (!wait && input_.in_avail() == 0) return std::nullopt;
    decoder_ = std::make_unique<Decoder>(input_);
  }
  auto& [bytes, stream, seen] = *decoder_;
  while (!ended_ && (wait || !seen || bytes.ready())) {
    if (std::exchange(seen, true)) stream.Take();
    if (bytes.ended()) {
      ended_ = true;
      // Half a character must not pass unseen.
      if (stream.GetType() != rapidjson::kUTF8 && bytes.Tell() % 2 != 0) units_ += replacement;
      if (!units_.empty()) return finish_line();
      break;
    }
    const char32_t unit = stream.Peek();
    const bool after_cr = std::exchange(after_cr_, unit == U'\r');
    if (unit == U'\n' || unit == U'\r') {
      if (!std::exchange(overlong_, false) && !(after_cr && unit == U'\n')) return finish_line();
    } else if (!overlong_) {
      units_ += unit;
      overlong_ = units_.size() > max_line_bytes;
      if (overlong_) return finish_line();
    }
  }
  return std::nullopt;
}

Line LineReader::finish_line() {
  Line line{++number_, {}};
  if (decoder_->stream.GetType() == rapidjson::kUTF8) {
    line.text.resize(units_.size());
    std::ranges::transform(units_, line.text.begin(),
                           [](char32_t unit) { return static_cast<char>(unit); });
  } else {
    using Wide = rapidjson::UTF16<char32_t>;
    std::ranges::replace_if(
        units_, [](char32_t unit) { return unit > U'\U0010FFFF'; }, replacement);
    rapidjson::GenericStringStream<Wide> units(units_.c_str());
    Appender text{line.text};
    while (units.Tell() < units_.size()) {
      if (!rapidjson::Transcoder<Wide, rapidjson::UTF8<>>::Transcode(units, text)) text.Put('\xff');
    }
  }
  units_.clear();
  return line;
}

}  // namespace claimeven::cli
