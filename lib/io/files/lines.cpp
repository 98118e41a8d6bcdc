#include "io/files/lines.hpp"

#include <array>
#include <chrono>
#include <thread>
#include <utility>

#include "io/files/rapid_json.hpp"
#include "io/text/strings.hpp"
#include "notation/characters.hpp"

namespace claimeven::cli {
namespace {

constexpr std::chrono::milliseconds patience{30};
constexpr std::chrono::milliseconds nap{1};
constexpr std::streamsize most_read = 1 << 16;
constexpr std::size_t most_lines_in_part = 1 << 15;
constexpr std::size_t longest_character = 4;

void refuse_binary(std::string_view bytes) {
  constexpr std::string_view labelled = "label() in the Python package reads it";
  constexpr auto kinds = std::to_array<std::array<std::string_view, 3>>(
      {{"PAR1", "Parquet", labelled},
       {"ARROW1", "Feather", labelled},
       {"\x93NUMPY", "NumPy", "in Python, give solve_many() what numpy.load() reads"},
       {"\x1f\x8b", "gzip", "pipe it through zcat"},
       {"BZh9", "bzip2", "pipe it through bzcat"},
       {"\xfd"
        "7zXZ",
        "xz", "pipe it through xzcat"},
       {"\x28\xb5\x2f\xfd", "Zstandard", "pipe it through zstdcat"},
       {"PK\x03\x04", "zip or Excel", "unpack it, or save the sheet as CSV"},
       {"\xd0\xcf\x11\xe0", "Excel", "save the sheet as CSV"},
       {"SQLite format 3", "SQLite", "pipe in the column from sqlite3"}});
  for (const auto& [magic, name, advice] : kinds) {
    if (bytes.starts_with(magic)) {
      detail::refuse_text("the input is in the " + std::string(name) + " format, and is not text",
                          Remedy{std::string(advice)});
    }
  }
}

/// An eighth of random bytes are control characters.
void refuse_controls(std::string_view text) {
  const auto is_control = [](char byte) {
    return (byte & 0xE0) == 0 && !io::contains("\t\n\r\f\x1b", {&byte, 1});
  };
  if (std::ranges::count_if(text, is_control) > 3 + std::ssize(text) / 32) {
    detail::refuse_text("the input is binary, and not text");
  }
}

/// Takes the whole characters from `bytes`. A broken one costs only the field that holds it.
template <class Encoding>
std::string decode(std::string& bytes, bool ended) {
  struct Units {
    using Ch = typename Encoding::Ch;
    rapidjson::MemoryStream stream;
    Ch Take() { return Encoding::Take(stream); }  // NOLINT(readability-identifier-naming)
  };
  constexpr std::size_t width = sizeof(typename Encoding::Ch);
  rapidjson::StringBuffer text;
  std::size_t at = 0;
  while (at < bytes.size()) {
    const std::size_t left = bytes.size() - at;
    Units units{{&bytes[at], left}};
    unsigned code = 0;
    const bool whole = Encoding::Decode(units, &code) && units.stream.Tell() % width == 0;
    if (!whole && !ended && left < longest_character) break;
    rapidjson::UTF8<>::Encode(text, whole ? code : U'\uFFFD');
    at += whole ? units.stream.Tell() : width;
  }
  bytes.erase(0, at);
  return {text.GetString(), text.GetSize()};
}

std::string decode(int encoding, std::string& bytes, bool ended) {
  using namespace rapidjson;
  if (encoding == kUTF16LE) return decode<UTF16LE<char16_t>>(bytes, ended);
  if (encoding == kUTF16BE) return decode<UTF16BE<char16_t>>(bytes, ended);
  if (encoding == kUTF32LE) return decode<UTF32LE<>>(bytes, ended);
  if (encoding == kUTF32BE) return decode<UTF32BE<>>(bytes, ended);
  return std::exchange(bytes, {});
}

}  // namespace

Lines::Lines(std::streambuf& input)
    : input_(input), start_(input.pubseekoff(0, std::ios::cur, std::ios::in)) {}

bool Lines::begin_part(bool wait) {
  if (is_file()) return parts_++ == 0;
  lines_.erase(lines_.begin(), lines_.begin() + static_cast<std::ptrdiff_t>(at_));
  at_ = part_end_ = bytes_in_part_ = 0;
  if (peek(0, wait ? Wait::yes : Wait::no) == nullptr) return false;
  // A program that prints a file line by line gets a moment to do so.
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (!ended_ && lines_.size() < most_lines_in_part && bytes_in_part_ < max_line_bytes) {
    if (read_more(false)) continue;
    if (parts_ > 0 || std::chrono::steady_clock::now() > deadline) break;
    std::this_thread::sleep_for(nap);
  }
  ++parts_;
  part_end_ = lines_.size();
  return true;
}

void Lines::rewind() {
  at_ = 0;
  if (!is_file()) return;
  input_.pubseekpos(start_, std::ios::in);
  lines_.clear();
  bytes_.clear();
  encoding_.reset();
  begun_ = {1, ""};
  ended_ = after_cr_ = false;
}

void Lines::skip(std::size_t count) {
  if (!is_file()) at_ += count;
  for (; is_file() && count > 0; --count) lines_.pop_front();
}

const Line* Lines::fetch(std::size_t ahead, Wait wait) {
  const auto deadline = std::chrono::steady_clock::now() + patience;
  while (lines_.size() <= at_ + ahead) {
    if (read_more(wait == Wait::yes || is_file())) continue;
    if (ended_ || wait == Wait::no || !patient_) return nullptr;
    std::this_thread::sleep_for(nap);
    patient_ = std::chrono::steady_clock::now() < deadline;
  }
  return &lines_[at_ + ahead];
}

bool Lines::read_more(bool wait) {
  if (ended_ || (!wait && input_.in_avail() == 0)) return false;
  ended_ = input_.sgetc() == std::streambuf::traits_type::eof();
  const std::size_t kept = bytes_.size();
  const std::streamsize count = ended_ ? 0 : std::min(input_.in_avail(), most_read);
  bytes_.resize(kept + static_cast<std::size_t>(count));
  bytes_in_part_ += static_cast<std::size_t>(input_.sgetn(&bytes_[kept], count));
  const bool at_top = !encoding_;
  if (at_top) {
    // Fewer bytes may be a whole line of a dialogue.
    if (bytes_.size() < longest_character && !ended_ && bytes_.find_first_of("\r\n") == io::npos)
      return true;
    refuse_binary(bytes_);
    rapidjson::MemoryStream top(bytes_.data(), bytes_.size());
    encoding_ = rapidjson::AutoUTFInputStream<unsigned, rapidjson::MemoryStream>(top).GetType();
  }
  const std::string text = decode(*encoding_, bytes_, ended_);
  if (at_top) refuse_controls(text);
  split(std::string_view(text).substr(at_top && text.starts_with("\xEF\xBB\xBF") ? 3 : 0));
  if (ended_ && (!begun_.text.empty() || begun_.is_rest)) lines_.push_back(std::move(begun_));
  return true;
}

void Lines::split(std::string_view text) {
  const bool has_cr = text.find('\r') != io::npos;
  while (!text.empty()) {
    if (std::exchange(after_cr_, false) && text[0] == '\n') text.remove_prefix(1);
    const auto end = has_cr ? static_cast<std::size_t>(
                                  std::ranges::find_if(text, io::one_of("\r\n")) - text.begin())
                            : std::min(text.size(), text.find('\n'));
    const std::size_t size = std::min(end, max_line_bytes - begun_.text.size());
    begun_.text += text.substr(0, size);
    if (size == text.size()) return;
    const bool is_cut = size < end;
    after_cr_ = text[size] == '\r';
    text.remove_prefix(is_cut ? size : size + 1);
    begun_.is_cut = is_cut;
    lines_.push_back(begun_);
    begun_.is_rest = std::exchange(begun_.is_cut, false);
    begun_.number += is_cut ? 0 : 1;
    begun_.text.clear();
  }
}

}  // namespace claimeven::cli
