#include "shorthand.hpp"

#include <algorithm>
#include <cctype>

namespace claimeven::cli {
namespace {

bool is_word(const std::string& text) {
  return !text.empty() &&
         std::ranges::all_of(text, [](unsigned char letter) { return std::isalpha(letter) != 0; });
}

/// Letters name columns too, and on another board more of them do.
bool may_be_position(const std::vector<std::string>& arguments) {
  const auto sets_board = [](const std::string& text) { return text.starts_with("--board"); };
  if (!is_word(arguments.front()) || std::ranges::any_of(arguments, sets_board)) return true;
  try {
    Position::parse(arguments.front());
  } catch (const Error& error) {
    return error.code() == ErrorCode::column_full || error.code() == ErrorCode::game_over;
  }
  return true;
}

std::string names_of(std::span<const NamedCommand> commands) {
  std::string names;
  for (const NamedCommand& command : commands) names += command.name + ", ";
  return names + "or help";
}

}  // namespace

std::vector<std::string> spelled_out(std::vector<std::string> arguments,
                                     std::span<const NamedCommand> commands) {
  const auto is_command = [&](const std::string& word) {
    return std::ranges::count(commands, word, &NamedCommand::name) != 0;
  };
  if (arguments.empty()) return arguments;
  const std::string first = arguments.front();
  if (first == "help") {
    if (arguments.size() == 1 || arguments[1] == "help") return {"--help"};
    if (is_command(arguments[1])) return {arguments[1], "--help"};
    throw UsageError("'" + arguments[1] + "' is not a command; try " + names_of(commands));
  }
  if (first == "-h" || first == "--help" || first == "--version" ||
      std::ranges::any_of(arguments, is_command)) {
    return arguments;
  }
  if (!may_be_position(arguments)) {
    throw UsageError("'" + first + "' is neither a position nor a command; try " +
                     names_of(commands));
  }
  arguments.insert(arguments.begin(), "analyze");
  return arguments;
}

}  // namespace claimeven::cli
