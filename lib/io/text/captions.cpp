#include "io/text/captions.hpp"

#include <optional>

#include "io/text/text.hpp"

namespace claimeven::detail {
namespace {

using Kind = Statement::Kind;

/// Words and numbers in lower case, stones, ":" for a colon or an equals sign, and "," for the end
/// of a clause. Words that add nothing are left out.
std::vector<Text> words_of(TextView caption) {
  const Text text = lowered(caption);
  std::vector<Text> words;
  const auto in_word = [](char32_t character) {
    return is_letter(character) || is_digit(character) || (0xC0 <= character && character < 0x2000);
  };
  for (std::size_t at = 0; at < text.size();) {
    std::size_t end = at + 1;
    const bool sign = text[at] == U'-' && (at == 0 || !in_word(text[at - 1])) &&
                      TextView(text).substr(end).starts_with(U'1');
    while ((sign || in_word(text[at])) && end < text.size() && in_word(text[end])) ++end;
    const Text word = text.substr(at, end - at);
    at = end;
    if (is_one_of(word, {U"p1", U"p2", U"player1", U"player2"})) {
      words.insert(words.end(), {U"player", word.substr(word.size() - 1)});
    } else if (is_one_of(word, {U"xs", U"os", U"reds", U"yellows"})) {
      words.insert(words.end(), {word.substr(0, word.size() - 1), U"s"});
    } else if (is_one_of(word, {U":", U"="})) {
      words.emplace_back(U":");
    } else if (is_one_of(word, {U",", U";", U".", U"!", U"|"})) {
      words.emplace_back(U",");
    } else if ((sign || in_word(word[0]) || is_stone(mark_of(word[0]))) &&
               !is_one_of(word, {U"is", U"it", U"the", U"has", U"have", U"now", U"just", U"goes",
                                 U"went"})) {
      words.push_back(word);
    }
  }
  return words;
}

bool looks_back(TextView word) {
  return is_one_of(word, {U"last", U"previous", U"after", U"not", U"played", U"moved", U"dropped",
                          U"placed", U"chose"});
}

class CaptionReader {
 public:
  CaptionReader(TextView caption, Family family) : words_(words_of(caption)) {
    for (int at = 0; at < std::ssize(words_); ++at) sides_.push_back(find_side(at));
    const auto is_own = [&](Mark side) { return is_stone(side) && family_of(side) == family; };
    if (std::ranges::any_of(sides_, is_own)) {
      std::ranges::replace_if(
          sides_, [&](Mark side) { return !is_own(side); }, Mark::unknown);
    }
  }

  [[nodiscard]] std::vector<Statement> read() const {
    std::vector<Statement> statements;
    bool legend = false;
    for (int at = 0; at < std::ssize(words_); ++at) {
      legend =
          legend || (word(at) == U"you" && is_one_of(word(at + 1), {U"are", U"play", U"re", U":"}));
      const std::optional<Kind> kind = cue(at);
      const Mark subject = kind ? subject_of(at) : Mark::unknown;
      if (!kind || subject == Mark::unknown) continue;
      // "Turn 2" may count the moves.
      const bool counts = word(at) == U"turn" && family_of(subject) == Family::numbers &&
                          std::ranges::find(words_, U"player") == words_.end() &&
                          word(at - 1) != U"s";
      statements.push_back({counts ? Kind::mentioned : *kind, subject});
    }
    if (statements.empty() && !legend) {
      for (const Mark mark : sides_) {
        if (mark != Mark::unknown) statements.push_back({Kind::mentioned, mark});
      }
    }
    return statements;
  }

 private:
  [[nodiscard]] TextView word(int at) const {
    return 0 <= at && at < std::ssize(words_) ? TextView(words_[at]) : TextView();
  }

  [[nodiscard]] Mark side(int at) const {
    return 0 <= at && at < std::ssize(sides_) ? sides_[at] : Mark::unknown;
  }

  /// Most numbers in a caption count something, and the x of "7 x 6" is no side either.
  [[nodiscard]] Mark find_side(int at) const {
    const auto is_number = [&](int index) { return !leading_digits(word(index)).empty(); };
    const TextView before = word(word(at - 1) == U":" ? at - 2 : at - 1);
    if (before == U"player" && word(at) == U"two") return Mark::two;
    if (before == U"player" && word(at) == U"one") return Mark::one;
    const Mark mark = side_named(word(at));
    if (mark == Mark::x && is_number(at - 1) && is_number(at + 1)) return Mark::unknown;
    if (word(at) == U"b" && word(at + 1) != U"to" && word(at - 1) != U":") return Mark::unknown;
    if (family_of(mark) != Family::numbers) return mark;
    const bool is_side =
        is_one_of(before, {U"player", U"side", U"mark", U"next", U"turn", U"mover", U"first",
                           U"starter"}) ||
        (word(at - 1) == U":" && word(at - 3) == U"to") || word(at + 1) == U"s" ||
        (word(at + 1) == U"to" && is_one_of(word(at + 2), {U"move", U"play", U"go"})) ||
        is_one_of(word(at + 1), {U"wins", U"started", U"starts"});
    return is_side ? mark : Mark::unknown;
  }

  [[nodiscard]] std::optional<Kind> cue(int at) const {
    const TextView here = word(at);
    const TextView before = word(at - 1);
    if (looks_back(here)) return Kind::moved_last;
    if (is_one_of(here, {U"wins", U"won", U"winner"})) return Kind::won;
    if (is_one_of(here, {U"starts", U"started", U"began", U"begins", U"starter", U"starting"}) ||
        (here == U"first" && (word(at + 1) != U"player" || word(at + 2) == U":"))) {
      return Kind::started;
    }
    // As in "last turn" and "after player O's turn".
    if (looks_back(before) ||
        (before == U"s" && (looks_back(word(at - 3)) || looks_back(word(at - 4))))) {
      return std::nullopt;
    }
    const bool to_move = is_one_of(here, {U"turn", U"next", U"mover", U"mark", U"choose", U"select",
                                          U"waiting", U"thinking"}) ||
                         (before == U"to" && is_one_of(here, {U"move", U"play", U"go"})) ||
                         (here == U"move" && is_one_of(before, {U"s", U"your", U"on"})) ||
                         (here == U"player" && is_one_of(before, {U"current", U"active"}));
    return to_move ? std::optional(Kind::to_move) : std::nullopt;
  }

  /// The side just before a cue, or else the next one in its clause, or else the only one of all.
  [[nodiscard]] Mark subject_of(int at) const {
    const auto search = [&](int step) {
      constexpr int farthest = 4;
      for (int distance = 1; distance <= farthest; ++distance) {
        const int index = at + step * distance;
        if (side(index) != Mark::unknown) return side(index);
        if (word(index) == U"," || (step < 0 && word(index) == U":")) break;
      }
      return Mark::unknown;
    };
    const bool leads = word(at + 1) == U":" || word(at + 2) == U":" || word(at) == U"after";
    for (const int step : {leads ? 1 : -1, leads ? -1 : 1}) {
      if (const Mark found = search(step); found != Mark::unknown) return found;
    }
    Mark only = Mark::unknown;
    for (int index = 0; index < std::ssize(sides_); ++index) {
      if (side(index) == Mark::unknown) continue;
      // A side that has a cue of its own is not also the subject of this one.
      const auto is_other_cue = [&](int near) { return near != at && cue(near); };
      const bool taken = is_other_cue(index + 1) || is_other_cue(index + 2) ||
                         (word(index - 1) == U":" && index > 1);
      if (taken || (only != Mark::unknown && only != side(index))) return Mark::unknown;
      only = side(index);
    }
    return only;
  }

  std::vector<Text> words_;
  std::vector<Mark> sides_;
};

}  // namespace

std::vector<Statement> read_caption(TextView caption, Family family) {
  return CaptionReader(caption, family).read();
}

Clue clue_of(std::string_view caption) {
  const std::vector<Statement> statements = read_caption(plain_characters(caption), Family::none);
  if (statements.empty()) return Clue::none;
  const auto tells_turn = [](const Statement& statement) {
    return statement.kind == Kind::to_move;
  };
  return std::ranges::any_of(statements, tells_turn) ? Clue::turn : Clue::hint;
}

}  // namespace claimeven::detail
