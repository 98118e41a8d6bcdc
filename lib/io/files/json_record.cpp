#include "io/files/json_record.hpp"

#include <nlohmann/json.hpp>

#include "claimeven/error.hpp"
#include "io/files/column_names.hpp"
#include "io/files/complaints.hpp"
#include "io/files/strings.hpp"
#include "notation/characters.hpp"

namespace claimeven::cli {
namespace {

/// The word for a number that is not finite, if `text` begins with one.
std::string_view non_finite_in(std::string_view text) {
  for (const std::string_view word : {"NaN", "Infinity", "-Infinity"}) {
    if (text.starts_with(word)) return word;
  }
  return {};
}

/// JSON as programs write it, made fit for a strict parser. Python's NaN becomes a string, a comma
/// before a closing bracket a blank, and a byte that is not UTF-8 the replacement character.
class StrictJson {
 public:
  explicit StrictJson(std::string_view rest) {
    text_.reserve(rest.size());
    for (bool in_string = false; !rest.empty();) {
      const char next = rest.front();
      if (const auto size =
              static_cast<std::size_t>(std::ranges::find_if(rest, needs_care) - rest.begin());
          size > 0) {
        text_ += rest.substr(0, size);
        rest.remove_prefix(size);
      } else if ((next & 0x80) != 0) {
        take_character(rest);
      } else if (const std::string_view word = in_string ? "" : non_finite_in(rest);
                 !word.empty()) {
        put('"' + std::string(word) + '"', word.size());
        rest.remove_prefix(word.size());
      } else {
        const std::string_view taken = rest.substr(0, next == '\\' ? 2 : 1);
        rest.remove_prefix(taken.size());
        if (next == '"') in_string = !in_string;
        text_ += !in_string && next == ',' && closes(rest) ? " " : taken;
      }
    }
  }

  [[nodiscard]] const std::string& text() const { return text_; }

  /// How many of the first `count` bytes were in the original.
  [[nodiscard]] std::size_t original_bytes(std::size_t count) const {
    return count - std::ranges::count_if(added_, [&](std::size_t at) { return at < count; });
  }

 private:
  static bool needs_care(char byte) {
    return byte == '"' || byte == '\\' || byte == ',' || byte == 'N' || byte == 'I' ||
           byte == '-' || (byte & 0x80) != 0;
  }

  static bool closes(std::string_view rest) {
    const std::size_t at = rest.find_first_not_of(" \t");
    return at != npos && (rest[at] == ']' || rest[at] == '}');
  }

  void take_character(std::string_view& rest) {
    const std::string_view before = rest;
    const bool is_broken = detail::take_code_point(rest) == U'\uFFFD';
    const std::size_t size = before.size() - rest.size();
    put(is_broken ? "\xEF\xBF\xBD" : before.substr(0, size), size);
  }

  void put(std::string_view piece, std::size_t original_size) {
    for (std::size_t at = original_size; at < piece.size(); ++at)
      added_.push_back(text_.size() + at);
    text_ += piece;
  }

  std::string text_;
  std::vector<std::size_t> added_;
};

/// Takes the parser's events.
class Flattener {
 public:
  using Json = nlohmann::json;

  JsonRecord record;
  std::size_t bytes_to_fault = 0;
  std::string faulty_token;

  [[nodiscard]] bool is_complete() const { return complete_; }

  bool null() { return add("null"); }
  bool boolean(bool value) { return add(value ? "true" : "false"); }
  bool number_integer(Json::number_integer_t value) {
    return add(value == 0 ? "-0" : std::to_string(value), true);  // It comes only with a minus.
  }
  bool number_unsigned(Json::number_unsigned_t value) { return add(std::to_string(value), true); }

  /// Also for a whole number past 64 bits. The double would round a long game.
  bool number_float(double /*rounded*/, const std::string& digits) { return add(digits, true); }

  bool string(const std::string& text) {
    const bool is_number = !text.empty() && non_finite_in(text) == text;
    return add(lists_ > 0 && !is_number ? '"' + text + '"' : text);
  }
  static bool binary(const Json::binary_t& /*bytes*/) { return false; }

  bool start_object(std::size_t /*members*/) {
    if (lists_ > 0) add("object");
    keys_.emplace_back();
    return check_depth();
  }
  bool key(const std::string& text) {
    constexpr std::size_t longest = 100;
    keys_.back().assign(text, 0, longest);
    return true;
  }
  bool end_object() {
    keys_.pop_back();
    complete_ = keys_.empty();
    return true;
  }

  bool start_array(std::size_t /*elements*/) {
    add("[");
    ++lists_;
    return check_depth();
  }
  bool end_array() {
    --lists_;
    record.values.back() += ']';
    return true;
  }

  bool parse_error(std::size_t bytes, const std::string& token, const std::exception& /*error*/) {
    bytes_to_fault = bytes;
    faulty_token = token;
    return false;
  }

 private:
  bool add(const std::string& text, bool numeric = false) {
    if (lists_ > 0) {
      std::string& list = record.values.back();
      list += (list.ends_with('[') ? "" : ",") + text;
      return true;
    }
    if (record.names.size() == max_json_values) {
      throw ParseError(ErrorCode::text_too_long,
                       "the object has more than " + std::to_string(max_json_values) + " values");
    }
    std::string name;
    for (const std::string& key : keys_) name += (name.empty() ? "" : ".") + key;
    record.names.push_back(std::move(name));
    record.values.push_back(text);
    record.numeric.push_back(numeric);
    return true;
  }

  [[nodiscard]] bool check_depth() const {
    if (keys_.size() + lists_ <= max_json_depth) return true;
    throw ParseError(ErrorCode::text_too_long,
                     "the JSON is nested more than " + std::to_string(max_json_depth) + " deep");
  }

  Fields keys_;
  std::size_t lists_ = 0;
  bool complete_ = false;
};

}  // namespace

JsonRecord parse_record(std::string_view text) {
  const std::string_view object = text.substr(0, text.find_last_not_of(" \t],") + 1);
  const std::size_t skipped = std::min(object.size(), object.find_first_not_of(" \t["));
  const StrictJson json(object.substr(skipped));
  Flattener flattener;
  if (nlohmann::json::sax_parse(json.text(), &flattener)) return std::move(flattener.record);
  if (flattener.is_complete())
    refuse("more follows the object; give one object a line, as JSON Lines");
  const std::size_t byte = skipped + json.original_bytes(flattener.bytes_to_fault);
  const bool cut_off = flattener.bytes_to_fault > json.text().size();
  refuse("bad JSON at byte " + std::to_string(byte) + ": " +
         (cut_off ? "the object is not closed"
                  : "something is wrong or missing in " + in_quotes(flattener.faulty_token)));
}

}  // namespace claimeven::cli
