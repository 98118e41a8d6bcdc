#include "shorthand.hpp"

#include <algorithm>
#include <cctype>

#include "claimeven/error.hpp"
#include "claimeven/position.hpp"
#include "commands.hpp"
#include "escaping.hpp"
#include "option_words.hpp"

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

}  // namespace

bool names_no_command(const std::vector<std::string>& arguments, const CLI::App& program) {
  if (arguments.empty()) return false;
  const std::string& first = arguments.front();
  const std::vector<std::string> commands = command_names(program);
  if (first == "-h" || first == "--help" || first == "--version" ||
      std::ranges::find_first_of(arguments, commands) != arguments.end()) {
    return false;
  }
  if (may_be_position(arguments)) return true;
  throw UsageError("'" + first + "' is neither a position nor a command; try " +
                   joined(commands, ", "));
}

}  // namespace claimeven::cli
