#include "io/text/captions.hpp"

#include <utility>

namespace claimeven::detail {
namespace {

using Kind = Statement::Kind;

/// Words that say nothing of whose turn it is.
constexpr TextView idle_words =
    U" a an the is it its has have now just goes went s your on to of in at for and with please "
    U"current player side board state position pos grid diagram fen obs observation note text "
    U"connect four game puzzle example test case id no number round move ply step column col "
    U"drop enter piece disc stone play go win wins loses draws score value eval best result draw "
    U"loss final ";

bool is_among(TextView word, TextView list) { return contains(list, U' ' + Text(word) + U' '); }

/// Words and numbers in lower case, and stones.
std::vector<Text> words_of(TextView caption) {
  const Text text = lowered(caption);
  const auto in_word = [](char32_t one) {
    return is_letter(one) || is_digit(one) ||
           (one >= 0xC0 && mark_of(one) == Mark::unknown && (one < 0x2000 || one > 0x2BFF));
  };
  std::vector<Text> words;
  for (std::size_t at = 0, end = 1; at < text.size(); at = end++) {
    const bool sign = text.compare(at, 2, U"-1") == 0 && (at == 0 || !in_word(text[at - 1]));
    while ((sign || in_word(text[at])) && end < text.size() && in_word(text[end])) ++end;
    const Text word = text.substr(at, end - at);
    if (is_among(word, U" p1 p2 player1 player2 ")) {
      words.insert(words.end(), {U"player", word.substr(word.size() - 1)});
    } else if (sign || in_word(word[0]) || is_stone(mark_of(word[0]))) {
      words.push_back(word);
    }
  }
  return words;
}

Kind cue_of(TextView before, TextView word, TextView after) {
  if (is_among(word, U" last previous after played moved dropped placed chose "))
    return Kind::moved_last;
  if (is_among(word, U" first starts started began begins starter starting ")) return Kind::started;
  const bool to_move = is_among(word, U" turn next mover mark choose select thinking ") ||
                       (is_among(word, U" move play go ") && is_among(before, U" to s your on ")) ||
                       (word == U"current" && after == U"player");
  return to_move ? Kind::to_move : Kind::none;
}

bool is_number(TextView word) { return !word.empty() && leading_digits(word) == word; }

/// Most numbers count something, and the x of "7 x 6" is no side either. Mark::zero is a player
/// who is counted from 0.
Mark side_at(TextView earlier, TextView before, TextView word, TextView after) {
  if (word == U"x" && is_number(before) && is_number(after)) return Mark::unknown;
  const Mark mark = word == U"0" ? Mark::zero : side_named(word);
  if (mark != Mark::zero && family_of(mark) != Family::numbers) return mark;
  const bool is_side = (before.empty() && after.empty()) || is_among(after, U" s to ") ||
                       is_among(before, U" player side mark next turn mover first starter ") ||
                       (earlier == U"to" && is_among(before, U" move play "));
  return is_side ? mark : Mark::unknown;
}

}  // namespace

Caption read_caption(TextView text, Family family) {
  const std::vector<Text> words = words_of(text);
  const auto word = [&](std::size_t at) {
    return at < words.size() ? TextView(words[at]) : TextView();
  };
  std::vector<Mark> sides;
  for (std::size_t at = 0; at < words.size(); ++at) {
    sides.push_back(side_at(word(at - 2), word(at - 1), word(at), word(at + 1)));
  }
  const bool has_own =
      family != Family::none && std::ranges::find(sides, family, family_of) != sides.end();

  Caption caption;
  Kind kind = Kind::none;
  Mark side = Mark::unknown;
  for (std::size_t at = 0; at < words.size(); ++at) {
    if (sides[at] != Mark::unknown) {
      caption.names_side = true;
      if (has_own && family_of(sides[at]) != family) continue;
      // "Turn 2" may count the moves.
      const bool counts = word(at - 1) == U"turn" && family_of(sides[at]) == Family::numbers;
      if (counts || sides[at] == Mark::zero || (side != Mark::unknown && side != sides[at]))
        caption.understood = false;
      side = sides[at];
    } else if (const Kind cue = cue_of(word(at - 1), word(at), word(at + 1)); cue != Kind::none) {
      if (kind != Kind::moved_last) kind = cue;  // As in "last turn: O".
    } else if (!is_digit(words[at][0]) && words[at] != U"-1" && words[at] != U"x" &&
               !is_among(words[at], idle_words) && !is_wrapper(words[at])) {
      caption.understood = false;
    }
    if (kind != Kind::none && side != Mark::unknown) {
      caption.statements.push_back(
          {std::exchange(kind, Kind::none), std::exchange(side, Mark::unknown)});
    }
  }
  if (side != Mark::unknown) caption.understood = false;
  if (!caption.understood) caption.statements.clear();
  return caption;
}

}  // namespace claimeven::detail
