#include "io/files/column_names.hpp"

#include <initializer_list>

#include "io/files/strings.hpp"

namespace claimeven::cli {
namespace {

std::string plain_name(std::string_view name) {
  const std::size_t dot = trim(name, ".").rfind('.');
  std::string plain;
  for (const char character : name.substr(dot == npos ? 0 : dot + 1)) {
    if (is_digit(character) || (character & 0x80) != 0) {
      plain += character;
    } else if (is_letter(character)) {
      plain += static_cast<char>(character | 0x20);
    }
  }
  return plain;
}

}  // namespace

Meaning meaning_of(std::string_view name) {
  const std::string plain = plain_name(name);
  const auto is_any = [&](std::initializer_list<std::string_view> names) {
    return std::ranges::find(names, plain) != names.end();
  };
  if (is_any({"moves", "position", "pos", "board", "grid", "diagram", "fen", "sequence",
              "movesequence", "movelist", "movestring", "movehistory", "boardstate"})) {
    return Meaning::position;
  }
  if (is_any({"", "id", "idx", "index", "i", "n", "no", "nr", "num", "number", "row", "unnamed0",
              "seed", "episode", "step", "gameid", "gameno", "date"}) ||
      name.ends_with("_id") || name.ends_with(" id") || name.ends_with("Id") ||
      name.ends_with("ID")) {
    return Meaning::identity;
  }
  if (is_any({"tomove", "toplay", "sidetomove", "playertomove", "currentplayer", "nextplayer",
              "turn", "mark", "first", "starter", "player", "side", "color", "colour"})) {
    return Meaning::turn;
  }
  if (is_any({"score",  "scores", "value",  "eval",   "result", "outcome", "winner", "label",
              "target", "class",  "reward", "ply",    "plies",  "depth",   "length", "count",
              "nodes",  "time",   "move",   "action", "column", "note",    "nmoves", "nummoves"}) ||
      plain.starts_with("best")) {
    return Meaning::measure;
  }
  return Meaning::unknown;
}

bool names_positions(const Fields& names, std::string_view column) {
  if (!column.empty()) return find_name(names, column).has_value();
  return std::ranges::find(names, Meaning::position, meaning_of) != names.end();
}

bool names_summary(std::string_view field) {
  if (field.empty() || is_digit(field[0])) return false;
  const std::string plain = plain_name(field);
  return plain == "total" || plain == "totals" || plain == "grandtotal" || plain == "sum" ||
         plain == "mean" || plain == "average";
}

std::string caption_for(std::string_view name) {
  const std::string plain = plain_name(name);
  // These may as well name who has just moved, so they only raise a doubt.
  if (plain == "player" || plain == "side" || plain.starts_with("colo")) return "player ";
  return plain == "turn" || plain == "first" || plain == "starter" ? plain + ": " : "to move: ";
}

std::optional<std::size_t> find_name(const Fields& names, std::string_view name) {
  if (name.empty()) return std::nullopt;
  auto found = std::ranges::find(names, name);
  if (const std::string plain = plain_name(name); found == names.end() && !plain.empty()) {
    const auto is_alike = [&](const std::string& other) {
      return plain_name(other) == plain && (!contains(name, ".") || other.size() == name.size());
    };
    if (std::ranges::count_if(names, is_alike) == 1) found = std::ranges::find_if(names, is_alike);
  }
  if (found == names.end()) return std::nullopt;
  return static_cast<std::size_t>(found - names.begin());
}

std::string in_quotes(std::string_view name) {
  constexpr std::size_t longest = 40;
  std::string text(name.substr(0, longest));
  std::ranges::replace_if(
      text, [](char byte) { return byte < ' ' || byte > '~'; }, '?');
  return '"' + text + '"';
}

}  // namespace claimeven::cli
