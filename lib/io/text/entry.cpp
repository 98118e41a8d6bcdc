#include "io/text/entry.hpp"

#include "claimeven/position.hpp"
#include "io/text/starter.hpp"
#include "io/text/strings.hpp"
#include "notation/game_text.hpp"

namespace claimeven {
namespace detail {
namespace {

/// None for text that is meant as moves.
std::optional<std::vector<DrawnLine>> lines_of_board(std::string_view text, const Rules& rules) {
  const auto is_cell = [](char byte) { return '0' <= byte && byte <= '2'; };
  if (text.find_first_not_of("0123456789 ,[]") == npos &&
      std::ranges::count_if(text, is_cell) <= 2 * rules.rows())
    return std::nullopt;
  std::vector<DrawnLine> lines = scan_lines(plain_characters(text), rules);
  if (!is_diagram(lines, rules)) return std::nullopt;
  return lines;
}

Reading read_board(const std::vector<DrawnLine>& lines, const ReadOptions& options, Signs& signs,
                   std::string_view captions) {
  const Layout layout = options.layout.value_or(Layout::grid);
  const bool has_symbols =
      layout == Layout::grid || layout == Layout::signed_grid || layout == Layout::kaggle;
  if (!has_symbols && layout != Layout::relative) {
    return {.board = examine(read_numbers(lines, options), options, signs)};
  }
  Diagram diagram = read_diagram(lines, options.rules);
  if (layout == Layout::relative) {
    std::vector<double> numbers;
    for (const Mark mark : diagram.cells) {
      constexpr std::array marks{Mark::minus_one, Mark::empty, Mark::one, Mark::two};
      numbers.push_back(static_cast<double>(std::ranges::find(marks, mark) - marks.begin() - 1));
    }
    return {.board = examine(numbers, options, signs)};
  }
  while (!captions.empty()) {
    const std::string_view caption = captions.substr(0, captions.find('\n'));
    diagram.captions.push_back(plain_characters(caption));
    captions.remove_prefix(std::min(captions.size(), caption.size() + 1));
  }
  return to_position(std::move(diagram), options.rules, parse_first(options.first),
                     options.bottom_first, signs);
}

std::optional<int> count_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  if (const auto moves = read_bare_moves(text, rules, numbering)) return std::ssize(*moves);
  try {
    return std::ssize(read_moves(text, rules, numbering).moves);
  } catch (const RoundedNumberError&) {
    return rules.cells();
  } catch (const Error&) {
    return std::nullopt;
  }
}

WrittenGame read_written(std::string_view text, const ReadOptions& options, Signs& signs) {
  try {
    return read_moves(text, options.rules, options.numbering);
  } catch (const ParseError& error) {
    if (error.code() == ErrorCode::no_such_column) {
      // A number such as 3302.0 has no reading from 0, and yet shows it.
      const bool from_zero =
          count_moves(text.substr(0, text.rfind(".0")), options.rules, Numbering::zero_based)
              .has_value();
      signs.show(from_zero ? Sign::from_zero : Sign::wider);
    }
    throw;
  }
}

Reading read_game(std::vector<int> moves, const WrittenGame& game, const ReadOptions& options,
                  Signs& signs) {
  if (game.precision == Precision::beyond_single) signs.show(Sign::beyond_single);
  if (game.precision == Precision::single) {
    signs.show(Sign::single);
    signs.assume(Assumption::exact_number);
  }
  if (game.digits && options.numbering == Numbering::unstated) {
    signs.show(Sign::digits);
    signs.assume(Assumption::from_one);
    if (game.is_list) signs.assume(Assumption::list_from_one);
    if (std::ranges::find(moves, options.rules.columns() - 1) != moves.end())
      signs.show(Sign::from_one);
  }
  const Board board = Board::from_columns(moves, options.rules);
  return {.board = board, .moves = std::move(moves)};
}

MoveList to_move_list(const std::vector<int>& columns) {
  MoveList moves;
  for (const int column : columns) moves.push_back(column);
  return moves;
}

}  // namespace

Reading examine(std::string_view text, const ReadOptions& options, Signs& signs,
                std::string_view captions) {
  parse_first(options.first);
  if (auto moves =
          options.layout ? std::nullopt : read_bare_moves(text, options.rules, options.numbering)) {
    return read_game(*std::move(moves), {.digits = !text.empty() && is_digit(text[0])}, options,
                     signs);
  }
  if (const auto lines = lines_of_board(text, options.rules))
    return read_board(*lines, options, signs, captions);
  if (options.layout) {
    refuse_text("with a layout, a position is a board's cells, and this is not",
                Remedy{"for moves, leave out", Remedy::Option::layout});
  }
  const WrittenGame game = read_written(text, options, signs);
  return read_game(columns_played(game, options.rules), game, options, signs);
}

Signs signs_of(std::string_view text, const ReadOptions& options, std::string_view captions) {
  Signs signs;
  const char last = static_cast<char>('0' + options.rules.columns());
  const auto [least, most] =
      text.empty() ? std::ranges::minmax_result<char>{} : std::ranges::minmax(text);
  if (options.numbering == Numbering::unstated && !options.layout && '1' <= least && most <= last &&
      last <= '9' && most > '2' && std::ssize(text) < options.rules.cells()) {
    signs.show(Sign::digits);
    if (most == last) signs.show(Sign::from_one);
    return signs;
  }
  try {
    examine(text, options, signs, captions);
  } catch (const Error&) {  // NOLINT(bugprone-empty-catch): a bad line shows something too.
  }
  return signs;
}

bool is_position(std::string_view text, const ReadOptions& options) {
  try {
    Signs signs;
    examine(text, options, signs);
    return true;
  } catch (const Error&) {
    return false;
  }
}

Board read_picture(std::string_view text, const ReadOptions& options) {
  Signs signs;
  return read_board(scan_lines(plain_characters(text), options.rules), options, signs, {}).board;
}

std::optional<int> length_of(std::string_view text, const ReadOptions& options) {
  const Rules& rules = options.rules;
  if (text.empty() || text.size() > max_text_bytes) return std::nullopt;
  if (!options.layout && read_bare_moves(text, rules, Numbering::one_based))
    return std::ssize(text);
  if (lines_of_board(text, rules)) return rules.cells();
  // Most ids are settled here, without the cost of an exception.
  if (rules.columns() < 9 && io::is_digits(text) && std::ranges::max(text) > '0' + rules.columns())
    return std::nullopt;
  if (options.layout) return std::nullopt;
  const bool has_zero = text.find('0') != npos && !text.ends_with(".0");
  const std::optional<int> length =
      count_moves(text, rules, has_zero ? Numbering::zero_based : Numbering::one_based);
  return length || !has_zero ? length : count_moves(text, rules, Numbering::one_based);
}

std::string in_quotes(TextView text) {
  constexpr std::size_t longest = 40;
  std::string quoted;
  for (const char32_t one : text.substr(0, longest)) {
    quoted += one <= U'~' ? std::max(' ', static_cast<char>(one)) : '?';
  }
  return '"' + quoted + '"';
}

}  // namespace detail

Reading read_position(std::string_view text, const ReadOptions& options) {
  detail::Signs signs;
  Reading reading = detail::examine(text, options, signs);
  detail::check_alone(signs);
  return reading;
}

Board Board::from_diagram(std::string_view text, const Rules& rules) {
  return detail::read_picture(text, {rules});
}

Board Board::parse(std::string_view text, const Rules& rules, Numbering numbering) {
  return read_position(text, {.rules = rules, .numbering = numbering}).board;
}

std::vector<int> parse_moves(std::string_view text, const Rules& rules, Numbering numbering) {
  Reading reading = read_position(text, {.rules = rules, .numbering = numbering});
  return reading.moves ? *std::move(reading.moves) : reading.board.find_moves();
}

std::vector<int> parse_game(std::string_view text, const Rules& rules, Numbering numbering) {
  if (detail::lines_of_board(text, rules)) {
    detail::refuse_text("a diagram does not give the order of play; give the moves, such as 4453");
  }
  return parse_moves(text, rules, numbering);
}

MoveList parse_moves(std::string_view text, Numbering numbering) {
  return detail::to_move_list(parse_moves(text, Rules(), numbering));
}

MoveList parse_game(std::string_view text, Numbering numbering) {
  return detail::to_move_list(parse_game(text, Rules(), numbering));
}

}  // namespace claimeven
