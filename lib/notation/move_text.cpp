#include "notation/move_text.hpp"

#include <algorithm>
#include <utility>

#include "claimeven/error.hpp"

namespace claimeven {
namespace detail {
namespace {

constexpr TextView separators = U" \t\n,;\u3001\"'";
constexpr TextView quotes = U" \t\n\"'`<>";

constexpr char first_digit(Numbering numbering) {
  return numbering == Numbering::zero_based ? '0' : '1';
}

/// Whether each column has a digit of its own.
constexpr bool has_digits(const Rules& rules, Numbering numbering) {
  return first_digit(numbering) + rules.columns() - 1 <= '9';
}

constexpr char first_name(const Rules& rules, Numbering numbering) {
  return has_digits(rules, numbering) ? first_digit(numbering) : 'a';
}

std::optional<TextView> parameter_of(TextView link, const Text& name) {
  for (const char32_t lead : TextView(U"?&#")) {
    const std::size_t at = link.find(lead + name + U'=');
    if (at == npos) continue;
    const TextView rest = link.substr(at + name.size() + 2);
    return rest.substr(0, rest.find_first_of(U"&#"));
  }
  return std::nullopt;
}

/// The page's links name their rules where these are not the usual ones.
void check_rules_of_link(TextView link, const Rules& rules) {
  const std::optional<TextView> size = parameter_of(link, U"board");
  const std::optional<TextView> line = parameter_of(link, U"connect");
  const bool sized = size && contains(*size, U"x") && !leading_digits(*size).empty();
  if (!sized && (!line || leading_digits(*line).empty())) return;
  const Rules usual;
  const int columns = sized ? value_of(leading_digits(*size)) : usual.columns();
  const int rows =
      sized ? value_of(leading_digits(size->substr(size->find(U'x') + 1))) : usual.rows();
  const int connect = line ? value_of(leading_digits(*line)) : usual.connect();
  if (columns == rules.columns() && rows == rules.rows() && connect == rules.connect()) return;
  const std::string cause = "the link is not for " + to_string(rules);
  Rules named;
  try {
    named = Rules(columns, rows, connect);
  } catch (const Error& error) {
    refuse_text(cause + ", and " + error.cause());
  }
  refuse_text(cause, Remedy{"use", Remedy::Option::rules, {named}});
}

/// The value of a link's `pos` parameter, or the text itself if it is no link.
Text moves_of_link(TextView text, const Rules& rules) {
  if (!contains(text, U"=") && !contains(text, U"://")) return Text(text);
  const std::optional<TextView> moves = parameter_of(text, U"pos");
  if (!moves) {
    if (contains(text, U"://")) refuse_text("the link has no pos= parameter");
    return Text(text);
  }
  check_rules_of_link(text, rules);
  Text value(*moves);
  for (const TextView escape : {U"%20", U"%2c", U"+"}) {
    for (auto i = value.find(escape); i != npos; i = value.find(escape, i)) {
      value.replace(i, escape.size(), 1, U' ');
    }
  }
  return value;
}

/// A run of digits without the words after it, if these only say who won: "4453 Red wins".
TextView without_winner(TextView text) {
  constexpr TextView gaps = U" \t,;|\"'()";
  const TextView moves = leading_digits(text);
  TextView rest = text.substr(moves.size());
  if (moves.size() < 3 || rest.empty() || !is_one_of(rest[0], gaps)) return text;
  for (TextView word; !(rest = trimmed(rest, gaps)).empty(); rest.remove_prefix(word.size())) {
    const bool after_player = word == U"player";
    word = rest.substr(0, rest.find_first_of(gaps));
    const bool known =
        is_one_of(word, {U"red", U"yellow", U"x", U"o", U"first", U"second", U"player", U"p1",
                         U"p2", U"wins", U"won", U"loses", U"drawn", U"w", U"l", U"0.5"});
    if (!known && !(after_player && is_one_of(word, {U"1", U"2"}))) return text;
  }
  return moves;
}

Remedy count_from_zero(const std::string& advice) {
  return {advice, Remedy::Option::zero_based, {true}};
}

class MoveReader {
 public:
  MoveReader(TextView text, const Rules& rules, Numbering numbering, bool in_brackets)
      : rest_(text),
        rules_(rules),
        numbering_(numbering),
        first_digit_(first_digit(numbering)),
        in_brackets_(in_brackets) {
    moves_.reserve(text.size());
  }

  WrittenGame read() && {
    while (!rest_.empty()) {
      const char32_t next = rest_.front();
      if (is_digit(next)) {
        read_digits();
      } else if (is_letter(next)) {
        read_letter();
      } else if (is_one_of(next, separators) || is_dash_between_moves()) {
        gap_ += take(1);
      } else {
        fail(ErrorCode::malformed_text, describe(next) + " is not a column");
      }
    }
    if (move_numbers_ > 0 && moves_.size() == numbered_at_) {
      fail(ErrorCode::malformed_text, "a move number has no move after it");
    }
    const bool digits = groups_ > 0;
    const bool is_list = digits && in_brackets_ && groups_ == moves_.size();
    return {std::move(moves_), digits, is_list};
  }

 private:
  TextView take(std::size_t size) {
    const TextView taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    previous_ = taken.back();
    return taken;
  }

  /// Digits have the same gap between any two, so that no value after them passes for a move.
  void end_gap(bool before_digits) {
    if (gap_.empty()) return;
    if (contains(gap_, U"\n") && !in_brackets_ && move_numbers_ == 0) {
      fail(ErrorCode::malformed_text, "another line follows; give one game, on one line");
    }
    std::erase_if(gap_,
                  [&](char32_t one) { return is_one_of(one, in_brackets_ ? U" \t\n" : U" "); });
    const auto commas = std::ranges::count(gap_, U',') + std::ranges::count(gap_, U';');
    if (commas > (moves_.empty() ? 0 : 1)) fail(ErrorCode::malformed_text, "a move is missing");
    const bool differs =
        (groups_ > 1 && gap_ != last_gap_) || (groups_ > 0 && is_one_of(gap_, {U"\"", U"'"}));
    if (before_digits && move_numbers_ == 0 && differs) refuse_more();
    last_gap_ = std::exchange(gap_, {});
  }

  /// As in "4-4" and "4 - 4", but not the minus sign of "4 -4".
  [[nodiscard]] bool is_dash_between_moves() const {
    return rest_.front() == U'-' && !moves_.empty() && rest_.size() > 1 &&
           (is_digit(previous_) || is_letter(previous_) || rest_[1] == U' ');
  }

  void read_digits() {
    const TextView digits = take(leading_digits(rest_).size());
    if (rest_.starts_with(U'.')) {
      take(1);
      check_move_number(digits);
      return;
    }
    end_gap(/*before_digits=*/true);
    ++groups_;
    if (letters_) fail(ErrorCode::malformed_text, "columns are given both as letters and digits");
    if (!has_digits(rules_, numbering_)) return add_number(digits);
    check_grouping(digits.size());
    for (const char32_t digit : digits) {
      const int column = static_cast<int>(digit) - static_cast<int>(first_digit_);
      if (column < 0) refuse_zero();
      add(column, digit, first_digit_);
    }
  }

  /// On a wide board "12" could be one move or two, so each run of digits is one number.
  void add_number(TextView digits) {
    const int first = static_cast<int>(first_digit_ - U'0');
    const int column = value_of(digits) - first;
    if (column < 0 && digits.size() == 1) refuse_zero();
    if (column >= rules_.columns() || (digits.size() > 1 && digits[0] == U'0')) {
      fail(ErrorCode::no_such_column,
           "on this board, columns are the letters a to " +
               column_name(rules_.columns() - 1, rules_) + ", or the numbers " +
               std::to_string(first) + " to " + std::to_string(rules_.columns() - 1 + first) +
               " with separators",
           has_digits(rules_, Numbering::zero_based)
               ? std::optional(count_from_zero("for the digits 0 to 9, use"))
               : std::nullopt);
    }
    last_group_ = digits.size();
    moves_.push_back({column});
  }

  [[noreturn]] void refuse_zero() const {
    fail(ErrorCode::no_such_column, "'0' is not a column, as columns count from 1",
         count_from_zero("for text that counts from 0, use"));
  }

  void read_letter() {
    end_gap(/*before_digits=*/false);
    const char32_t letter = take(1).front();
    if (last_group_ > 0 && letter < U'a' + static_cast<char32_t>(rules_.columns())) {
      fail(ErrorCode::malformed_text, "columns are given both as digits and letters");
    }
    letters_ = last_group_ == 0;
    add(static_cast<int>(letter - U'a'), letter, letters_ ? U'a' : first_name(rules_, numbering_));
    if (!rest_.empty() && is_digit(rest_.front())) {
      if (rest_.front() == U'0') {
        moves_.pop_back();
        fail(ErrorCode::malformed_text, "rows count from 1");
      }
      const std::size_t most_digits = rules_.rows() > 9 ? 2 : 1;
      moves_.back().row = value_of(take(std::min(most_digits, leading_digits(rest_).size()))) - 1;
    }
  }

  /// Digits come in one run, one by one, or in pairs. Anything else may hide a score or a count.
  void check_grouping(std::size_t size) {
    if (groups_ == 1) {
      first_group_ = size;
    } else if ((in_brackets_ || move_numbers_ > 0) && std::max(first_group_, size) > 1) {
      fail(ErrorCode::malformed_text, "this is a list of games, and not one game");
    } else if (first_group_ > 2 || last_group_ != first_group_ || size > first_group_) {
      refuse_more();
    }
    last_group_ = size;
  }

  [[noreturn]] void refuse_more() const {
    fail(ErrorCode::malformed_text,
         "more digits follow the moves; write all moves together, or each one apart");
  }

  /// Numbers run 1, 2, 3, and count either single moves or pairs of them.
  void check_move_number(TextView digits) {
    const std::string expected = std::to_string(move_numbers_ + 1);
    if (!std::ranges::equal(digits, expected, {}, {}, [](char c) { return char32_t(c); }) ||
        (moves_.size() != move_numbers_ && moves_.size() != 2 * move_numbers_) ||
        (move_numbers_ > 0 && moves_.size() == numbered_at_)) {
      fail(ErrorCode::malformed_text,
           "a number before a '.' is a move number, and this one is out of sequence");
    }
    ++move_numbers_;
    numbered_at_ = moves_.size();
  }

  void add(int column, char32_t written, char32_t leftmost) {
    if (column >= rules_.columns()) {
      const char32_t rightmost = leftmost + static_cast<char32_t>(rules_.columns() - 1);
      fail(is_digit(written) ? ErrorCode::no_such_column : ErrorCode::malformed_text,
           describe(written) + " is not a column; they are " + static_cast<char>(leftmost) +
               " to " + static_cast<char>(rightmost));
    }
    moves_.push_back({column});
  }

  [[noreturn]] void fail(ErrorCode code, const std::string& cause,
                         std::optional<Remedy> remedy = {}) const {
    throw ParseError(code, cause, std::move(remedy), static_cast<int>(moves_.size()) + 1);
  }

  TextView rest_;
  Rules rules_;
  Numbering numbering_;
  char32_t first_digit_;
  bool in_brackets_;
  std::vector<WrittenMove> moves_;
  Text gap_;
  Text last_gap_;
  std::size_t groups_ = 0;
  char32_t previous_ = U' ';
  bool letters_ = false;
  std::size_t first_group_ = 0;
  std::size_t last_group_ = 0;
  std::size_t move_numbers_ = 0;
  std::size_t numbered_at_ = 0;
};

}  // namespace

std::optional<std::vector<int>> read_bare_moves(std::string_view text, const Rules& rules,
                                                Numbering numbering) {
  if (text.size() > static_cast<std::size_t>(rules.cells())) return std::nullopt;
  std::vector<int> moves(text.size());
  const char first = first_name(rules, numbering);
  const auto columns = static_cast<unsigned>(rules.columns());
  for (std::size_t i = 0; i < text.size(); ++i) {
    moves[i] = text[i] - first;
    if (static_cast<unsigned>(moves[i]) >= columns) return std::nullopt;
  }
  // Long text may be a board, with a slip in one cell.
  int beyond_cells = 0;
  const auto is_second = [&](char one) {
    return one > '2' && one != 'b' && one != 'o' && ++beyond_cells == 2;
  };
  if (std::ssize(text) > 3 * rules.rows() && std::ranges::none_of(text, is_second))
    return std::nullopt;
  return moves;
}

TextView without_result(TextView text) {
  constexpr TextView around = U" \t\n,;|\"'()";
  const TextView body = text.substr(0, text.find_last_not_of(around) + 1);
  const std::size_t gap = body.find_last_of(around);
  if (gap == npos || trimmed(body.substr(0, gap), around).empty()) return text;
  const bool is_result =
      is_one_of(body.substr(gap + 1),
                {U"1-0", U"0-1", U"1/2-1/2", U"\u00BD-\u00BD", U"0.5-0.5", U"1/2", U"1:0", U"0:1",
                 U"*", U"win", U"won", U"loss", U"lost", U"draw", U"tie"});
  // In "3-3 0-1", dashes join moves.
  const std::size_t dash = body.find(U'-');
  if (0 < dash && dash < gap && is_digit(body[dash - 1]) && contains(body.substr(gap), U"-"))
    return text;
  return is_result ? body.substr(0, body.find_last_not_of(around, gap) + 1) : text;
}

WrittenGame read_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  const Text characters = lowered(plain_characters(text));
  TextView bare = trimmed(characters);
  // Spreadsheets are given ="4453" to keep digits as text.
  if (bare.starts_with(U"=\"")) bare.remove_prefix(1);
  TextView inner = trimmed(without_result(bare), quotes);
  const bool in_brackets = !inner.empty() && is_one_of(inner[0], U"[({");
  if (in_brackets) inner = trimmed(inner.substr(1), quotes);
  inner = inner.substr(0, inner.find_last_not_of(separators) + 1);
  if (in_brackets) {
    if (inner.empty() || !is_one_of(inner.back(), U"])}")) {
      refuse_text("the list does not end with its bracket");
    }
    inner = trimmed(inner.substr(0, inner.size() - 1), quotes);
  }
  if (inner.empty() && !text.empty()) {
    refuse_text("there are no moves here; write start for the empty board");
  }
  // On the widest boards, "nan" is a game.
  if (text == "NaN" || (rules.columns() <= 'n' - 'a' && is_missing_value(text))) {
    refuse_text("this is a missing value, and no position");
  }
  const auto [digits, precision] = digits_of_number(without_winner(inner), numbering);
  const Text moves = moves_of_link(digits, rules);
  if (moves == U"start") return {};
  WrittenGame game = MoveReader(moves, rules, numbering, in_brackets).read();
  game.precision = precision;
  return game;
}

}  // namespace detail

std::string column_name(int column, const Rules& rules, Numbering numbering) {
  return {static_cast<char>(detail::first_name(rules, numbering) + column)};
}

std::string to_string(std::span<const int> moves, const Rules& rules, Numbering numbering) {
  std::string text(moves.size(), ' ');
  const char first = detail::first_name(rules, numbering);
  std::ranges::transform(moves, text.begin(),
                         [first](int column) { return static_cast<char>(first + column); });
  return text;
}

std::string to_string(std::span<const int> moves, Numbering numbering) {
  return to_string(moves, Rules(), numbering);
}

}  // namespace claimeven
