#include "io/files/json_rows.hpp"

#include <utility>

#include "io/files/extent.hpp"
#include "io/files/fields.hpp"
#include "io/files/rapid_json.hpp"
#include "io/text/entry.hpp"

namespace claimeven::cli {
namespace {

constexpr std::string_view blanks = " \t\n";

// NOLINTBEGIN(readability-identifier-naming): RapidJSON names the members of these two.

/// The lines ahead as one stream, which ends after max_line_bytes.
struct LineStream {
  using Ch = char;

  Lines& lines;
  std::size_t ahead;
  std::size_t at;
  std::size_t taken = 0;
  const Line* line = nullptr;

  char Peek() {
    if (line == nullptr) line = lines.peek(ahead);
    if (line == nullptr || taken > max_line_bytes) return '\0';
    return at < line->text.size() ? line->text[at] : '\n';
  }
  char Take() {
    const char byte = Peek();
    ++taken;
    if (line != nullptr && ++at == line->text.size() + (line->is_cut ? 0 : 1)) {
      ++ahead;
      at = 0;
      line = nullptr;
    }
    return byte;
  }
  [[nodiscard]] std::size_t Tell() const { return taken; }

  void skip(std::string_view bytes) {
    while (bytes.find(Peek()) != npos) Take();
  }

  // Only a parse in place writes.
  static char* PutBegin() { return nullptr; }
  static void Put(char /*byte*/) {}
  static std::size_t PutEnd(char* /*begin*/) { return 0; }
};

/// Makes fields of an object's values. A list stays JSON text, and any other value is one field.
struct Flattener : rapidjson::BaseReaderHandler<rapidjson::UTF8<>, Flattener> {
  using Size = rapidjson::SizeType;

  Fields names;
  Fields values;
  std::vector<bool> is_number;
  Fields keys;
  std::size_t lists = 0;
  std::string excess;  ///< The limit that stopped the parser.

  bool Null() { return add("null"); }
  bool Bool(bool value) { return add(value ? "true" : "false"); }
  bool RawNumber(const char* text, Size size, bool /*copy*/) { return add({text, size}, true); }
  bool String(const char* text, Size size, bool /*copy*/) {
    return add(lists > 0 ? '"' + std::string(text, size) + '"' : std::string(text, size));
  }
  bool StartObject() {
    if (lists > 0 && !names.back().ends_with("[]")) names.back() += "[]";
    keys.emplace_back();
    return is_shallow();
  }
  bool Key(const char* text, Size size, bool /*copy*/) {
    constexpr Size longest = 100;
    keys.back().assign(text, std::min(size, longest));
    return true;
  }
  bool EndObject(Size /*members*/) {
    keys.pop_back();
    return true;
  }
  bool StartArray() { return add("[") && ++lists > 0 && is_shallow(); }
  bool EndArray(Size /*items*/) {
    values.back() += ']';
    --lists;
    return true;
  }

  bool add(std::string_view text, bool number = false) {
    if (lists > 0) {
      (values.back() += values.back().ends_with('[') ? "" : ",") += text;
      return true;
    }
    names.emplace_back();
    for (const std::string& key : keys) (names.back() += names.back().empty() ? "" : ".") += key;
    values.emplace_back(text);
    is_number.push_back(number);
    if (names.size() > max_json_values)
      excess = "has more than " + std::to_string(max_json_values) + " values";
    return excess.empty();
  }
  bool is_shallow() {
    if (keys.size() + lists > max_json_depth)
      excess = "is nested more than " + std::to_string(max_json_depth) + " deep";
    return excess.empty();
  }
};

// NOLINTEND(readability-identifier-naming)

/// Parses one value. Gives the fault, if it has one.
std::string parse_value(LineStream& stream, Flattener& flat) {
  // A double would round a long game that was saved as a number. Python writes NaN.
  constexpr unsigned flags = rapidjson::kParseStopWhenDoneFlag |
                             rapidjson::kParseNumbersAsStringsFlag |
                             rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag;
  const rapidjson::ParseResult result = rapidjson::Reader().Parse<flags>(stream, flat);
  if (!result.IsError()) return "";
  if (stream.taken > max_line_bytes)
    flat.excess = "is longer than " + std::to_string(max_line_bytes) + " bytes";
  if (!flat.excess.empty()) return "the JSON value " + flat.excess;
  const std::string words = rapidjson::GetParseError_En(result.Code());
  return "bad JSON at byte " + std::to_string(result.Offset() + 1) +
         " of the value: " + words.substr(0, words.size() - 1);
}

/// An item that is a position in its own right, and not a move, a cell, a row or a plane.
bool stands_alone(const std::string& item, std::size_t index, const ReadOptions& options) {
  const std::optional<int> length = detail::length_of(item, options);
  if (!length || length == 1 || (item[0] == '[' && length < 3)) return false;
  const detail::DrawnLine drawn = scan_tidy(item, options.rules);
  const bool is_plane = index < 3 && trim(item, "[],01.truefals").empty();
  return !drawn.has_cells() || (std::ssize(drawn.cells) >= options.rules.cells() && !is_plane);
}

/// Whether the array that begins here holds positions, and is not itself a game or a board.
bool holds_positions(Lines& lines, std::size_t from, const FileOptions& options) {
  const auto cells = static_cast<std::size_t>(options.read.rules.cells());
  LineStream stream{lines, from, lines.peek(from)->text.find('[') + 1};
  std::size_t items = 0;
  std::size_t quoted_moves = 0;
  bool several = false;
  bool ends_in_score = false;
  for (bool goes_on = true; goes_on && items <= 3 * cells; ++items) {
    stream.skip(blanks);
    if (stream.Peek() == '{') return true;
    const bool is_quoted = stream.Peek() == '"';
    Flattener item;
    if (stream.Peek() == ']' || !parse_value(stream, item).empty()) break;
    several = several || stands_alone(item.values[0], items, options.read);
    if (is_quoted && detail::length_of(item.values[0], options.read) == 1) ++quoted_moves;
    ends_in_score = !is_quoted && is_score(item.values[0], options.read.rules);
    stream.skip(blanks);
    goes_on = stream.Take() == ',';
  }
  if (items > 3 * cells) return true;
  if ((options.read.layout || items == 1) && find_board(lines, from, options).lines > 0)
    return false;
  if (quoted_moves == items && items > 1 && items != cells) {
    refuse_text("the array may hold one game, or a game of one move in each item",
                Remedy{"use", Remedy::Option::form, {"lines", "json"}});
  }
  if (several && items == 2 && ends_in_score) {
    refuse_text("the array may hold two games, or a game and its score",
                Remedy{"for two games, use", Remedy::Option::form, {"json"}});
  }
  // An array on each line is a row, and its items need not all be positions.
  const Line* const next = stream.ahead == from ? lines.peek(from + 1, Wait::briefly) : nullptr;
  return several && (next == nullptr || !next->text.starts_with('['));
}

}  // namespace

std::optional<JsonRows> JsonRows::find(Lines& lines, const FileOptions& options) {
  constexpr std::size_t most_titles = 64;
  for (std::size_t at = 0; at < most_titles && lines.peek(at) != nullptr; ++at) {
    const Line& line = *lines.peek(at);
    const std::string_view text = trim(line.text);
    if (text.starts_with('{') || text.starts_with('[')) {
      LineStream stream{lines, at, line.text.find(text[0]) + 1};
      stream.skip(blanks);
      const bool is_json =
          options.kind == FileKind::json ||
          (text[0] == '{'
               ? stream.Peek() == '"' &&
                     !scan_tidy(std::string(text.substr(0, text.find(':'))), options.read.rules)
                          .has_cells()
               : holds_positions(lines, at, options));
      return is_json ? std::optional(JsonRows(line.number)) : std::nullopt;
    }
    const std::string tidy = line.is_cut ? "" : tidy_line(text);
    if (!tidy.empty() && !tidy.starts_with("```") && !is_prose(tidy, options.read)) break;
  }
  return std::nullopt;
}

std::optional<Piece> JsonRows::next(Lines& lines) {
  while (lines.in_part()) {
    const Line& line = *lines.peek(0);
    const std::size_t number = line.number;
    at_ = line.text.find_first_not_of(" \t,", at_);
    const std::string_view rest = at_ == npos ? "" : std::string_view(line.text).substr(at_);
    const bool is_skipped =
        rest.empty() || (rest[0] != '{' && rest[0] != '"' &&
                         (rest.starts_with("```") || tidy_line(rest.substr(0, 20)).empty()));
    if (is_skipped || number < first_line_) {
      at_ = 0;
      lines.skip(1);
      if (!is_skipped) return Piece{.kind = Piece::Kind::title, .line = number};
    } else if (in_array_ ? rest[0] == ']' : rest[0] == '[' && (item_ == 0 || item_ == '{')) {
      in_array_ = !in_array_;
      ++at_;
    } else {
      return take_value(lines);
    }
  }
  if (lines.is_last_part() && std::exchange(in_array_, false))
    return bad_piece(first_line_,
                     "the array does not end with its bracket, so the file may be cut off");
  return std::nullopt;
}

Piece JsonRows::take_value(Lines& lines) {
  const std::size_t number = lines.peek(0)->number;
  LineStream stream{lines, 0, at_};
  const char item = contains("{[\"", std::string(1, stream.Peek())) ? stream.Peek() : '0';
  Flattener flat;
  flat.names.reserve(names_.size());
  flat.values.reserve(names_.size());
  if (const std::string fault = parse_value(stream, flat); !fault.empty()) {
    skip_value(lines);
    return bad_piece(number, fault);
  }
  if (item == '0' && in_array_) stream.skip(blanks);
  const bool is_cut_off = item == '0' && in_array_ && stream.Peek() != ',' && stream.Peek() != ']';
  lines.skip(stream.ahead);
  at_ = stream.at;
  if (is_cut_off)
    return bad_piece(number, "no comma or bracket follows, so the number may be cut off");
  if (item_ == 0 && (item != '0' || flat.values != Fields{"null"})) item_ = item;
  if (item != item_ || (item != '{' && !in_array_))
    return bad_piece(number,
                     "this JSON value is not of the kind of the first, or is outside its array");
  if (item != '{')
    return {.kind = Piece::Kind::position,
            .line = number,
            .text = flat.values[0],
            .is_number = flat.is_number};

  if (flat.names == names_)
    return {.kind = Piece::Kind::row,
            .line = number,
            .fields = std::move(flat.values),
            .is_number = std::move(flat.is_number)};
  Piece row{.kind = Piece::Kind::row, .line = number, .fields = Fields(names_.size())};
  row.is_number.resize(names_.size());
  for (std::size_t index = 0; index < flat.names.size(); ++index) {
    const std::string& name = flat.names[index];
    const auto at = static_cast<std::size_t>(std::ranges::find(names_, name) - names_.begin());
    if (at == max_json_values)
      return bad_piece(number,
                       "the objects have more than " + std::to_string(max_json_values) + " keys");
    if (at == names_.size()) {
      names_.push_back(name);
      row.fields.emplace_back();
      row.is_number.push_back(false);
    }
    if (!row.fields[at].empty())
      return bad_piece(number, "the object has the key " + quoted_name(name) + " twice");
    row.fields[at] = std::move(flat.values[index]);
    row.is_number[at] = flat.is_number[index];
  }
  return row;
}

/// To the next line that is indented no further, as any other may lie within the broken value.
void JsonRows::skip_value(Lines& lines) {
  const std::size_t indent = lines.peek(0)->text.find_first_not_of(" \t");
  at_ = 0;
  for (lines.skip(1); lines.in_part(); lines.skip(1)) {
    const Line& line = *lines.peek(0);
    const std::size_t begin = line.text.find_first_not_of(" \t");
    if (!line.is_rest && begin <= indent && line.text[begin] != '}' && line.text[begin] != ']')
      break;
  }
}

}  // namespace claimeven::cli
