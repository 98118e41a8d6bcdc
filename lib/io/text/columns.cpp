#include "io/text/columns.hpp"

#include "io/text/strings.hpp"
#include "notation/characters.hpp"

namespace claimeven::io {

namespace {

bool is_among(std::string_view plain, std::string_view names) {
  return contains(names, ' ' + std::string(plain) + ' ');
}

}  // namespace

std::string plain_name(std::string_view name) {
  std::string plain;
  for (const char byte : name.substr(trim(name, ".").rfind('.') + 1)) {
    if (is_digit(byte) || is_letter(byte))
      plain += 'A' <= byte && byte <= 'Z' ? static_cast<char>(byte | 0x20) : byte;
  }
  return plain;
}

Meaning meaning_of(std::string_view name) {
  const std::string plain = plain_name(name);
  if (is_among(plain,
               " moves position positions pos board boards grid diagram fen sequence movesequence "
               "movelist movestring movehistory boardstate games openings puzzles ")) {
    return Meaning::position;
  }
  if (caption_for(name)) return Meaning::turn;
  const auto is_last = [&](std::string_view end) { return plain.ends_with(end); };
  if (plain.empty() ||
      is_among(plain, " i n no nr num row unnamed0 seed episode step gameno date code ") ||
      std::ranges::any_of(std::initializer_list<std::string_view>{"id", "ids", "idx", "index",
                                                                  "key", "hash", "number", "stamp"},
                          is_last)) {
    return Meaning::identity;
  }
  if (is_among(plain,
               " score scores value eval result outcome winner label target class reward ply plies "
               "depth length count nodes time move action column columns rows note nmoves nummoves "
               "best bestmove bestmoves bestcolumn bestline ")) {
    return Meaning::measure;
  }
  return Meaning::unknown;
}

std::optional<std::string> caption_for(std::string_view name) {
  const std::string plain = plain_name(name);
  if (is_among(
          plain,
          " tomove toplay sidetomove playertomove nexttomove currentplayer nextplayer activeplayer "
          "whoseturn playerturn mark "))
    return "to move: player ";
  if (is_among(plain, " first starter started firstplayer firstmover startplayer startingplayer "))
    return "first player ";
  // These may as well count the moves or name who has just moved, so they only raise a doubt.
  if (plain == "turn") return "turn ";
  if (is_among(plain, " player side color colour mover active currentturn nextturn "))
    return "side ";
  return std::nullopt;
}

bool is_total(std::string_view first_field) {
  return is_among(plain_name(first_field), " total totals grandtotal sum mean average ");
}

std::string plain_field(std::string_view text) {
  if (is_digits(text)) return std::string(text);
  std::string field(trim(detail::plain_text(text.substr(0, text.find(" #")))));
  if (field.size() > 4 && field.ends_with(",0") && is_digits(field.substr(0, field.size() - 2))) {
    field[field.size() - 2] = '.';
  }
  const std::size_t first = field.find_first_of(std::ranges::count(field, '.') > 1 ? "." : ", ");
  if (first == 0 || first > 3 || (field.size() - first) % 4 != 0) return field;
  std::string digits;
  for (std::size_t at = 0; at < field.size(); ++at) {
    const bool separates = at >= first && (at - first) % 4 == 0;
    if (separates ? field[at] != field[first] : !is_digit(field[at])) return field;
    if (!separates) digits += field[at];
  }
  return digits;
}

}  // namespace claimeven::io
