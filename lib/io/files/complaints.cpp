#include "io/files/complaints.hpp"

#include <algorithm>
#include <utility>

#include "io/terminal/flags.hpp"

namespace claimeven::cli {
namespace {

constexpr std::size_t most_held = 100;
constexpr std::size_t most_listed = 5;
constexpr std::size_t most_named_before_a_good_line = 10;

}  // namespace

void Complaints::bad_line(std::size_t line, const Error& error, bool at_once) {
  ++bad_lines_;
  const std::string message = error.message(io::as_flag);
  const std::string remedy = message.substr(error.cause().size());
  Backlog& backlog = backlogs_.try_emplace(remedy, Backlog{line}).first->second;
  if (at_once || backlog.named == 0 ||
      (remedy.empty() && (any_good_ || backlog.named < most_named_before_a_good_line))) {
    ++backlog.named;
    note(line, message);
  } else if (++backlog.count <= most_held) {
    backlog.held.emplace_back(line, message);
  }
}

void Complaints::good_line() {
  if (!std::exchange(any_good_, true) && backlogs_[""].count <= most_held) name_each(backlogs_[""]);
}

void Complaints::note(std::size_t line, std::string_view text) {
  out_ << "claimeven: line " + std::to_string(line) + ": " + std::string(text) + '\n';
}

void Complaints::pause() {
  for (auto& [remedy, backlog] : backlogs_) {
    if (backlog.count == 1) name_each(backlog);
  }
}

void Complaints::finish() {
  pause();
  for (const auto& [remedy, backlog] : std::exchange(backlogs_, {})) {
    if (backlog.count == 0) continue;
    std::string text =
        "claimeven: " + std::to_string(backlog.count) + " more lines " +
        (remedy.empty() ? "are bad"
                        : "fail as line " + std::to_string(backlog.first_line) + " does");
    for (std::size_t index = 0; index < std::min(backlog.count, most_listed); ++index) {
      text += (index == 0 ? ": line " : ", line ") + std::to_string(backlog.held[index].first);
    }
    out_ << text + (backlog.count > most_listed ? ", ...\n" : "\n");
  }
}

void Complaints::name_each(Backlog& backlog) {
  for (const auto& [line, message] : std::exchange(backlog.held, {})) note(line, message);
  backlog.count = 0;
}

}  // namespace claimeven::cli
