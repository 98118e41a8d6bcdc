#include "io/files/json_record.hpp"

#include <rapidjson/error/en.h>

#include <rapidjson/reader.h>

#include "claimeven/error.hpp"
#include "io/files/complaints.hpp"

namespace claimeven::cli {
namespace {

/// Takes RapidJSON's events.
class Flattener : public rapidjson::BaseReaderHandler<> {
 public:
  using Size = rapidjson::SizeType;

  JsonRecord record;

  bool Null() { return add("null"); }
  bool Bool(bool value) { return add(value ? "true" : "false"); }
  bool RawNumber(const char* text, Size size, bool /*copy*/) { return add({text, size}, true); }
  bool String(const char* text, Size size, bool /*copy*/) {
    return add(lists_ > 0 ? '"' + std::string(text, size) + '"' : std::string(text, size));
  }

  bool StartObject() {
    if (lists_ > 0) add("object");
    keys_.emplace_back();
    return check_depth();
  }
  bool Key(const char* text, Size size, bool /*copy*/) {
    constexpr Size longest = 100;
    keys_.back().assign(text, std::min(size, longest));
    return true;
  }
  bool EndObject(Size /*members*/) {
    keys_.pop_back();
    return true;
  }

  bool StartArray() {
    add("[");
    ++lists_;
    return check_depth();
  }
  bool EndArray(Size /*elements*/) {
    --lists_;
    record.values.back() += ']';
    return true;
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
};

}  // namespace

JsonRecord parse_record(std::string_view text) {
  // A double would round a long game that was saved as a number. Python writes NaN.
  constexpr unsigned flags = rapidjson::kParseInsituFlag | rapidjson::kParseNumbersAsStringsFlag |
                             rapidjson::kParseNanAndInfFlag | rapidjson::kParseTrailingCommasFlag;
  std::string_view object = text.substr(0, text.find_last_not_of(" \t],") + 1);
  object.remove_prefix(std::min(object.size(), object.find_first_not_of(" \t[")));
  std::string copy(object);
  rapidjson::InsituStringStream stream(copy.data());
  Flattener flattener;
  if (const auto result = rapidjson::Reader().Parse<flags>(stream, flattener); result.IsError()) {
    if (result.Code() == rapidjson::kParseErrorDocumentRootNotSingular)
      refuse("more follows the object; give one object a line, as JSON Lines");
    const std::size_t byte =
        static_cast<std::size_t>(object.data() - text.data()) + result.Offset() + 1;
    refuse("bad JSON at byte " + std::to_string(byte) + ": " +
           rapidjson::GetParseError_En(result.Code()));
  }
  return std::move(flattener.record);
}

}  // namespace claimeven::cli
