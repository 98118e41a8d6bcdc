#include "io/files/complaints.hpp"

#include <algorithm>

#include "io/terminal/flags.hpp"

namespace claimeven::cli {
namespace {

constexpr std::size_t most_causes = 64;
constexpr std::size_t most_held = 100;
constexpr std::size_t most_listed = 5;
constexpr std::size_t most_named_before_a_good_line = 10;

}  // namespace

void refuse(const std::string& cause, std::optional<Remedy> remedy) {
  throw ParseError(ErrorCode::malformed_text, cause, std::move(remedy));
}

void Complaints::bad_line(std::size_t line, const Error& error) {
  ++bad_lines_;
  Backlog* const backlog = backlog_for(line, error);
  if (backlog == nullptr) {
    note(line, error.message(io::as_flag));
  } else if (++backlog->count <= most_held) {
    backlog->held.push_back({line, error.message(io::as_flag)});
  }
}

Complaints::Backlog* Complaints::backlog_for(std::size_t line, const Error& error) {
  const std::optional<Remedy>& remedy = error.remedy();
  if (!remedy) {
    return any_good_ || ++bad_without_remedy_ <= most_named_before_a_good_line ? nullptr
                                                                               : &without_remedy_;
  }
  const auto known = std::ranges::find_if(causes_, [&](const Cause& cause) {
    return cause.code == error.code() && cause.remedy == *remedy;
  });
  if (known != causes_.end()) return &known->backlog;
  if (causes_.size() < most_causes) causes_.push_back({error.code(), *remedy, line});
  return nullptr;
}

void Complaints::note(std::size_t line, std::string_view text) {
  out_ << "claimeven: line " + std::to_string(line) + ": " + std::string(text) + '\n';
}

void Complaints::note_once(std::size_t line, const std::string& text) {
  if (noted_.insert(text).second) note(line, text);
}

void Complaints::pause() {
  for (Cause& cause : causes_) {
    if (cause.backlog.count == 1) name_each(cause.backlog);
  }
  if (without_remedy_.count == 1) name_each(without_remedy_);
}

void Complaints::finish() {
  pause();
  for (Cause& cause : causes_) {
    count_off(cause.backlog, "fail as line " + std::to_string(cause.first_line) + " does");
  }
  count_off(without_remedy_, "are bad");
}

void Complaints::release_held() {
  any_good_ = true;
  if (without_remedy_.count <= most_held) name_each(without_remedy_);
}

void Complaints::name_each(Backlog& backlog) {
  for (const Message& message : backlog.held) note(message.line, message.text);
  backlog = {};
}

void Complaints::count_off(Backlog& backlog, const std::string& verdict) {
  if (backlog.count == 0) return;
  std::string text =
      "claimeven: " + std::to_string(backlog.count) + " more lines " + verdict + ": ";
  for (std::size_t index = 0; index < std::min(backlog.count, most_listed); ++index) {
    text += (index == 0 ? "line " : ", line ") + std::to_string(backlog.held[index].line);
  }
  out_ << text + (backlog.count > most_listed ? ", ...\n" : "\n");
  backlog = {};
}

}  // namespace claimeven::cli
