// Moves, read from text and written to it.

#include <algorithm>
#include <optional>

#include "claimeven/detail/text/text.hpp"
#include "claimeven/error.hpp"
#include "text/characters.hpp"

namespace claimeven {
namespace detail {
namespace {

constexpr std::u32string_view separators = U" \n,;\u3001";
constexpr std::u32string_view wrapping = U" \n,;\"'`[](){}<>";

constexpr char first_digit(Numbering numbering) {
  return numbering == Numbering::zero_based ? '0' : '1';
}

std::u32string_view unwrapped(std::u32string_view text) {
  text.remove_prefix(std::min(text.size(), text.find_first_not_of(wrapping)));
  return text.substr(0, text.find_last_not_of(wrapping) + 1);
}

/// The value of a link's `pos` parameter, or the text itself if it is no link.
std::u32string moves_of_link(std::u32string_view text) {
  for (const std::u32string_view name : {U"?pos=", U"&pos=", U"#pos="}) {
    const std::size_t at = text.find(name);
    if (at == std::u32string_view::npos) continue;
    const std::u32string_view rest = text.substr(at + name.size());
    std::u32string value(rest.substr(0, rest.find_first_of(U"&#")));
    for (const std::u32string_view escape : {U"%20", U"%2c", U"+"}) {
      for (auto i = value.find(escape); i != std::u32string::npos; i = value.find(escape, i)) {
        value.replace(i, escape.size(), 1, U' ');
      }
    }
    return value;
  }
  if (text.find(U"://") != std::u32string_view::npos) {
    throw ParseError(ErrorCode::malformed_text, "the link has no pos= parameter");
  }
  return std::u32string(text);
}

class MoveReader {
 public:
  MoveReader(std::u32string_view text, BoardSize size, Numbering numbering)
      : rest_(text), size_(size), first_digit_(first_digit(numbering)) {
    moves_.reserve(text.size());
  }

  std::vector<WrittenMove> read() && {
    while (!rest_.empty()) {
      const char32_t next = rest_.front();
      if (is_digit(next)) {
        read_digits();
      } else if (is_letter(next)) {
        read_letter();
      } else if (is_one_of(next, separators) || is_one_of(next, U"\"'") ||
                 is_dash_between_moves()) {
        take(1);
      } else {
        fail(ErrorCode::malformed_text, describe(next) + " is not a column");
      }
    }
    if (move_numbers_ > 0 && moves_.size() == numbered_at_) {
      fail(ErrorCode::malformed_text, "a move number has no move after it");
    }
    return std::move(moves_);
  }

 private:
  std::u32string_view take(std::size_t size) {
    const std::u32string_view taken = rest_.substr(0, size);
    rest_.remove_prefix(size);
    previous_ = taken.back();
    return taken;
  }

  /// As in "4-4" and "4 - 4", but not the minus sign of "4 -4".
  [[nodiscard]] bool is_dash_between_moves() const {
    return rest_.front() == U'-' && !moves_.empty() && rest_.size() > 1 &&
           (is_digit(previous_) || is_letter(previous_) || rest_[1] == U' ');
  }

  void read_digits() {
    const std::u32string_view digits =
        take(std::min(rest_.size(), rest_.find_first_not_of(U"0123456789")));
    if (rest_.starts_with(U'.')) {
      take(1);
      check_move_number(digits);
      return;
    }
    if (letters_) fail(ErrorCode::malformed_text, "columns are given both as letters and digits");
    check_grouping(digits.size());
    for (const char32_t digit : digits) {
      const int column = static_cast<int>(digit) - static_cast<int>(first_digit_);
      if (column < 0) {
        fail(ErrorCode::no_such_column,
             "'0' is not a column, as columns count from 1; for text that counts from 0, use "
             "--zero-based or Numbering::zero_based");
      }
      add(column, digit, first_digit_);
    }
  }

  void read_letter() {
    const char32_t letter = take(1).front();
    if (last_group_ > 0 && letter < U'a' + static_cast<char32_t>(size_.columns)) {
      fail(ErrorCode::malformed_text, "columns are given both as digits and letters");
    }
    letters_ = last_group_ == 0;
    add(static_cast<int>(letter - U'a'), letter, letters_ ? U'a' : first_digit_);
    if (!rest_.empty() && is_digit(rest_.front())) {
      if (rest_.front() == U'0') {
        moves_.pop_back();
        fail(ErrorCode::malformed_text, "rows count from 1");
      }
      moves_.back().row = static_cast<int>(take(1).front() - U'1');
    }
  }

  /// Digits come in one run, one by one, or in pairs. Anything else may hide a score or a count.
  void check_grouping(std::size_t size) {
    if (first_group_ == 0) {
      first_group_ = size;
    } else if (first_group_ > 2 || last_group_ != first_group_ || size > first_group_) {
      fail(ErrorCode::malformed_text,
           "more digits follow the moves; write all moves together, or each one apart");
    }
    last_group_ = size;
  }

  /// Numbers run 1, 2, 3, and count either single moves or pairs of them.
  void check_move_number(std::u32string_view digits) {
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
    if (column >= size_.columns) {
      const char32_t rightmost = leftmost + static_cast<char32_t>(size_.columns - 1);
      fail(is_digit(written) ? ErrorCode::no_such_column : ErrorCode::malformed_text,
           describe(written) + " is not a column; they are " + static_cast<char>(leftmost) +
               " to " + static_cast<char>(rightmost));
    }
    moves_.push_back({column});
  }

  [[noreturn]] void fail(ErrorCode code, const std::string& cause) const {
    throw ParseError(code, cause, static_cast<int>(moves_.size()) + 1);
  }

  std::u32string_view rest_;
  BoardSize size_;
  char32_t first_digit_;
  std::vector<WrittenMove> moves_;
  char32_t previous_ = U' ';
  bool letters_ = false;
  std::size_t first_group_ = 0;
  std::size_t last_group_ = 0;
  std::size_t move_numbers_ = 0;
  std::size_t numbered_at_ = 0;
};

/// The usual text, and all that a large file holds: one run of digits that are columns.
std::optional<std::vector<WrittenMove>> read_bare_digits(std::string_view text, BoardSize size,
                                                         Numbering numbering) {
  if (text.size() > max_text_bytes) return std::nullopt;
  std::vector<WrittenMove> moves(text.size());
  for (std::size_t i = 0; i < text.size(); ++i) {
    moves[i].column = text[i] - first_digit(numbering);
    if (moves[i].column < 0 || moves[i].column >= size.columns) return std::nullopt;
  }
  return moves;
}

}  // namespace

std::vector<WrittenMove> read_moves(std::string_view text, BoardSize size, Numbering numbering) {
  if (auto moves = read_bare_digits(text, size, numbering)) return *std::move(moves);
  std::u32string characters = plain_characters(text);
  std::ranges::transform(characters, characters.begin(), to_lower);
  const std::u32string moves = moves_of_link(unwrapped(characters));
  if (moves == U"start") return {};
  return MoveReader(moves, size, numbering).read();
}

}  // namespace detail

std::string to_string(std::span<const int> moves, Numbering numbering) {
  std::string text(moves.size(), ' ');
  std::ranges::transform(moves, text.begin(), [first = detail::first_digit(numbering)](int column) {
    return static_cast<char>(first + column);
  });
  return text;
}

}  // namespace claimeven
