// The one way from text to a position, and its shorter names.

#include "claimeven/position.hpp"
#include "claimeven/reader.hpp"
#include "io/text/array_text.hpp"
#include "io/text/starter.hpp"
#include "io/text/text.hpp"
#include "notation/game_text.hpp"
#include "notation/move_text.hpp"

namespace claimeven {
namespace {

using detail::Mark;

Reading read_board(std::string_view text, const Rules& rules, Mark first) {
  return assign_players(detail::read_diagram(detail::plain_characters(text), rules), rules, first);
}

Reading read_in_layout(std::string_view text, Layout layout, const ReadOptions& options,
                       Mark first) {
  const Rules& rules = options.rules;
  const bool rows =
      layout == Layout::grid || layout == Layout::signed_grid || layout == Layout::kaggle;
  if (!rows && layout != Layout::relative) {
    return {.board = read_array(detail::read_numbers(detail::plain_characters(text), layout, rules),
                                options)};
  }
  if (!detail::looks_like_diagram(text, rules)) {
    detail::refuse_text("with a layout, a position is a board's cells, and this is not",
                        Remedy{"for moves, leave out", Remedy::Option::layout});
  }
  if (rows) return read_board(text, rules, first);
  std::vector<std::int8_t> numbers;
  for (const Mark mark : detail::read_diagram(detail::plain_characters(text), rules).cells) {
    constexpr std::array marks{Mark::minus_one, Mark::empty, Mark::one, Mark::two};
    numbers.push_back(static_cast<std::int8_t>(std::ranges::find(marks, mark) - marks.begin() - 1));
  }
  return {.board = read_array(numbers, options)};
}

MoveList to_move_list(const std::vector<int>& columns) {
  MoveList moves;
  for (const int column : columns) moves.push_back(column);
  return moves;
}

}  // namespace

Reading read_position(std::string_view text, const ReadOptions& options) {
  const Mark first = options.first.empty() ? Mark::unknown : detail::parse_first(options.first);
  if (options.layout) return read_in_layout(text, *options.layout, options, first);
  auto moves = detail::read_bare_moves(text, options.rules, options.numbering);
  if (!moves) {
    if (detail::looks_like_diagram(text, options.rules))
      return read_board(text, options.rules, first);
    moves = detail::read_game(text, options.rules, options.numbering);
  }
  const Board board = Board::from_columns(*moves, options.rules);
  return {.board = board, .moves = std::move(moves)};
}

Board Board::from_diagram(std::string_view text, const Rules& rules) {
  return read_board(text, rules, Mark::unknown).board;
}

Board Board::parse(std::string_view text, const Rules& rules, Numbering numbering) {
  return read_position(text, {.rules = rules, .numbering = numbering}).board;
}

std::vector<int> parse_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  Reading reading = read_position(text, {.rules = rules, .numbering = numbering});
  return reading.moves ? *std::move(reading.moves) : reading.board.find_moves();
}

std::vector<int> parse_game(std::string_view text, const Rules& rules, Numbering numbering) {
  if (detail::looks_like_diagram(text, rules)) {
    detail::refuse_text("a diagram does not give the order of play; give the moves, such as 4453");
  }
  return parse_moves(text, rules, numbering);
}

MoveList parse_moves(std::string_view text, Numbering numbering) {
  return to_move_list(parse_moves(text, Rules(), numbering));
}

MoveList parse_game(std::string_view text, Numbering numbering) {
  return to_move_list(parse_game(text, Rules(), numbering));
}

}  // namespace claimeven
