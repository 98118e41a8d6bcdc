// What the library throws on bad input.
#pragma once

#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "claimeven/export.h"
#include "claimeven/rules.hpp"

namespace claimeven {

/// The cause of an Error. Later releases may add causes; the values here stay.
enum class ErrorCode {
  malformed_text = 1,      ///< Neither moves nor a diagram.
  text_too_long = 2,       ///< More than max_text_bytes.
  no_such_column = 3,      ///< A move outside the board.
  column_full = 4,         ///< A move into a full column.
  game_over = 5,           ///< A move played, or asked for, after the end.
  wrong_row = 6,           ///< A move such as `d3` whose stone lands in another row.
  bad_cell = 7,            ///< A cell outside the board, or a value that is no stone.
  floating_stone = 8,      ///< A stone above an empty cell.
  wrong_stone_count = 9,   ///< The sides have not taken turns.
  both_have_four = 10,     ///< Both sides have a line.
  play_after_four = 11,    ///< The side to move already has a line.
  unreachable_board = 12,  ///< No order of moves gives the board.
  bad_option = 13,         ///< An option outside its range, or one that this machine lacks.
  book_unreadable = 14,    ///< The file cannot be read, or is longer than Book::max_bytes.
  not_a_book = 15,         ///< Some other kind of file, or a book for another board.
  book_damaged = 16,       ///< Truncated or altered.
  book_too_new = 17,       ///< A format version that this release does not know.
  bad_rules = 18,          ///< A board size or line length outside the limits of Rules.
  board_undecided = 19,    ///< The bounded search for an order of moves to a large board gave up.
};

/// What would settle an Error. It names an option by value, so that each front end can spell that
/// in its own way.
struct Remedy {
  /// Later releases may add options. `column`, `form` and `exact_numbers` are those of a file.
  enum class Option {
    none,
    zero_based,
    first,
    layout,
    rules,
    column,
    bottom_first,
    form,
    exact_numbers
  };

  /// std::monostate leaves the value to the user.
  using Value = std::variant<std::monostate, bool, std::string, Rules>;

  /// The words before the option, such as "for planes, use". Without an option, the whole advice.
  std::string advice;
  Option option = Option::none;
  std::vector<Value> values{Value()};  ///< Any one of them would do.

  bool operator==(const Remedy&) const = default;
};

/// Such as "zero_based".
CLAIMEVEN_API std::string_view to_string(Remedy::Option option);

/// How a front end writes an option with a value.
using Spelling = std::string (*)(Remedy::Option option, const Remedy::Value& value);

/// Bad input. `what()` names the cause, the place and any remedy, with moves, columns and rows
/// counted from 1.
class CLAIMEVEN_API Error : public std::invalid_argument {
 public:
  /// If `move` is given, the message starts with it.
  Error(ErrorCode code, const std::string& cause, int move = 0);
  Error(ErrorCode code, const std::string& cause, std::optional<Remedy> remedy, int move = 0);

  [[nodiscard]] ErrorCode code() const noexcept { return code_; }

  /// The move at fault, counted from 1, or 0 if the fault is not in one move.
  [[nodiscard]] int move() const noexcept { return move_; }

  /// `what()` without the remedy.
  [[nodiscard]] const std::string& cause() const noexcept { return cause_; }

  [[nodiscard]] const std::optional<Remedy>& remedy() const noexcept { return remedy_; }

  /// `what()` in the terms of another front end than C++.
  [[nodiscard]] std::string message(Spelling spell) const;

 private:
  ErrorCode code_;
  int move_;
  std::string cause_;
  std::optional<Remedy> remedy_;
};

/// Text that cannot be read as a position.
class CLAIMEVEN_API ParseError : public Error {
 public:
  using Error::Error;
};

/// A move that the rules forbid.
class CLAIMEVEN_API IllegalMoveError : public Error {
 public:
  using Error::Error;
};

/// A board that no game can reach.
class CLAIMEVEN_API IllegalBoardError : public Error {
 public:
  using Error::Error;
};

/// An opening book that cannot be used.
class CLAIMEVEN_API BookError : public Error {
 public:
  using Error::Error;
};

}  // namespace claimeven
