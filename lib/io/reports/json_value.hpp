// A JSON value, held as its text.
#pragma once

#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <concepts>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

namespace claimeven::reports {

class Json {
 public:
  // NOLINTBEGIN(google-explicit-constructor): a report lists its values as they are.
  Json() = default;
  Json(bool flag) : text_(flag ? "true" : "false") {}
  Json(std::integral auto number) : text_(std::to_string(number)) {}
  Json(double number) {
    write([&](Writer& writer) { writer.Double(number); });
  }
  Json(std::string_view text) {
    write([&](Writer& writer) {
      writer.String(text.empty() ? "" : text.data(), static_cast<unsigned>(text.size()));
    });
  }
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(const std::string& text) : Json(std::string_view(text)) {}

  /// An object. Its keys need no escapes.
  Json(std::initializer_list<std::pair<std::string_view, Json>> members) : text_("{}") {
    for (const auto& [key, value] : members) insert('"' + std::string(key) + "\":" + value.text_);
  }
  // NOLINTEND(google-explicit-constructor)

  static Json array() {
    Json list;
    list.text_ = "[]";
    return list;
  }

  void push_back(const Json& item) { insert(item.text_); }

  /// Adds the members of another object, which has some.
  Json& append(const Json& object) {
    insert(object.text_.substr(1, object.text_.size() - 2));
    return *this;
  }

  [[nodiscard]] const std::string& dump() const { return text_; }

 private:
  using Writer = rapidjson::Writer<rapidjson::StringBuffer>;

  void write(const auto& put) {
    rapidjson::StringBuffer buffer;
    Writer writer(buffer);
    put(writer);
    text_.assign(buffer.GetString(), buffer.GetSize());
  }

  /// Before the closing bracket.
  void insert(const std::string& part) {
    text_.insert(text_.size() - 1, text_.size() > 2 ? ',' + part : part);
  }

  std::string text_ = "null";
};

}  // namespace claimeven::reports
