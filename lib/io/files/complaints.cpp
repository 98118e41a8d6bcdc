#include "io/files/complaints.hpp"

#include "claimeven/error.hpp"
#include "io/files/strings.hpp"

namespace claimeven::cli {
namespace {

constexpr std::size_t most_causes = 64;
constexpr std::size_t most_held = 100;
constexpr std::size_t most_listed = 5;

/// A message without the numbers and characters that it quotes.
std::string kind_of(std::string_view message) {
  std::string kind;
  for (std::size_t at = 0; at < message.size(); ++at) {
    if (message[at] == '\'' && at + 2 < message.size() && message[at + 2] == '\'') {
      at += 2;
    } else if (message.substr(at).starts_with("U+")) {
      at = std::min(message.size(), message.find(' ', at));
    } else if (is_letter(message[at])) {
      kind += message[at];
    }
  }
  return kind;
}

}  // namespace

void refuse(const std::string& cause) { throw ParseError(ErrorCode::malformed_text, cause); }

void Complaints::bad_line(std::size_t line, std::string_view cause) {
  ++bad_lines_;
  const std::string kind = kind_of(cause);
  const auto known = causes_.find(kind);
  if (known == causes_.end() || (any_good_ && !known->second.has_remedy)) {
    const bool has_remedy = contains(cause, " --") || contains(cause, "keep the column as text");
    if (causes_.size() < most_causes) causes_.emplace(kind, Cause{line, has_remedy, 0, {}});
    return note(line, cause);
  }
  Cause& same = known->second;
  if (++same.count <= most_held) same.held.push_back({line, std::string(cause)});
}

void Complaints::note(std::size_t line, std::string_view text) {
  out_ << "claimeven: line " + std::to_string(line) + ": " + std::string(text) + '\n';
}

void Complaints::note_once(std::size_t line, const std::string& text) {
  if (noted_.insert(text).second) note(line, text);
}

void Complaints::pause() {
  for (auto& [kind, cause] : causes_) {
    if (cause.count == 1) name_each(cause);
  }
}

void Complaints::finish() {
  pause();
  for (auto& [kind, cause] : causes_) count_off(cause);
}

void Complaints::release_held() {
  any_good_ = true;
  for (auto& [kind, cause] : causes_) {
    if (!cause.has_remedy && cause.count <= most_held) name_each(cause);
  }
}

void Complaints::name_each(Cause& cause) {
  for (const Message& message : cause.held) note(message.line, message.text);
  cause.held.clear();
  cause.count = 0;
}

void Complaints::count_off(Cause& cause) {
  if (cause.count == 0) return;
  std::string text = "claimeven: " + std::to_string(cause.count) + " more lines fail as line " +
                     std::to_string(cause.first_line) + " does: ";
  for (std::size_t index = 0; index < std::min(cause.count, most_listed); ++index) {
    text += (index == 0 ? "line " : ", line ") + std::to_string(cause.held[index].line);
  }
  out_ << text + (cause.count > most_listed ? ", ...\n" : "\n");
  cause.held.clear();
  cause.count = 0;
}

}  // namespace claimeven::cli
