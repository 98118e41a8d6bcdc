// Diagrams, read from text and written to it.

#include <algorithm>
#include <map>

#include "claimeven/detail/text/text.hpp"
#include "claimeven/error.hpp"
#include "text/characters.hpp"

namespace claimeven::detail {
namespace {

enum class Mark { empty, x, o, red, yellow, blue, unknown };

Mark mark_of(char32_t character) {
  character = to_lower(character);
  if (character == U'x') return Mark::x;
  if (character == U'o') return Mark::o;
  if (is_one_of(character, U"r\U0001F534\U0001F7E5")) return Mark::red;
  if (is_one_of(character, U"y\U0001F7E1\U0001F7E8")) return Mark::yellow;
  if (is_one_of(character, U"\U0001F535\U0001F7E6")) return Mark::blue;
  // Dots, dashes, and white or black circles and squares.
  if (is_one_of(character, U"._-\u00B7\u2022\u26AA\u26AB\u2B1C\u2B1B")) return Mark::empty;
  return Mark::unknown;
}

bool is_bar(char32_t character) { return is_one_of(character, U"|\u2502\u2503\u2551"); }

bool is_padding(char32_t character) {
  return is_bar(character) || is_one_of(character, U" ,[]\"'");
}

/// A line that only draws a frame. Dashes with blanks between them are empty cells instead.
bool is_rule(std::u32string_view line) {
  const auto draws = [](char32_t character) {
    return is_one_of(character, U" +-=_|*`\\") ||
           (U'\u2500' <= character && character <= U'\u259F');
  };
  if (!std::ranges::all_of(line, draws)) return false;
  if (line.find(U"--") != std::u32string_view::npos ||
      line.find(U"__") != std::u32string_view::npos)
    return true;
  const bool only_cells = std::ranges::all_of(line, [](char32_t character) {
    return is_padding(character) || is_one_of(character, U"-_");
  });
  return !only_cells || line.find_first_not_of(U' ') == std::u32string_view::npos;
}

/// "1 2 3 4 5 6 7", "0123456", "a b c d e f g" and the like.
bool is_labels(std::u32string_view line) {
  std::u32string labels;
  for (const char32_t character : line) {
    if (!is_padding(character) && !is_rule({&character, 1}) && character != U'-') {
      labels += to_lower(character);
    }
  }
  return labels.size() >= 4 && (std::u32string_view(U"012345678").starts_with(labels) ||
                                std::u32string_view(U"12345678").starts_with(labels) ||
                                std::u32string_view(U"abcdefgh").starts_with(labels));
}

/// The symbols of a row's cells. Between two bars of a fully ruled row, a blank is an empty cell.
std::u32string cells_of(std::u32string_view line) {
  const bool ruled = std::ranges::count_if(line, is_bar) > 2;
  std::u32string cells;
  bool blank_since_bar = false;
  bool cell_since_bar = true;
  for (const char32_t character : line) {
    if (is_bar(character)) {
      if (ruled && blank_since_bar && !cell_since_bar) cells += U'.';
      blank_since_bar = cell_since_bar = false;
    } else if (is_padding(character)) {
      blank_since_bar = true;
    } else {
      cells += character;
      cell_since_bar = true;
    }
  }
  // A digit at either end numbers the row.
  if (!cells.empty() && is_digit(cells.back())) cells.pop_back();
  if (!cells.empty() && is_digit(cells.front())) cells.erase(0, 1);
  return cells;
}

std::vector<std::u32string_view> lines_of(std::u32string_view text) {
  std::vector<std::u32string_view> lines;
  while (!text.empty()) {
    lines.push_back(text.substr(0, text.find_first_of(U"\n/")));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

DiagramLine classify(std::u32string_view line) {
  if (is_rule(line)) return DiagramLine::frame;
  if (is_labels(line)) return DiagramLine::labels;
  const auto known = static_cast<std::size_t>(std::ranges::count_if(
      cells_of(line), [](char32_t cell) { return mark_of(cell) != Mark::unknown; }));
  // A slip in one cell still leaves a row, so that the message can point to it.
  return known >= 4 && known + 1 >= cells_of(line).size() ? DiagramLine::row : DiagramLine::other;
}

[[noreturn]] void fail(const std::string& cause) {
  throw ParseError(ErrorCode::malformed_text, cause);
}

Diagram assign_players(std::map<Mark, Bitboard> cells) {
  cells.erase(Mark::empty);
  const std::size_t letters = cells.count(Mark::x) + cells.count(Mark::o);
  if (cells.size() > 2 || (letters != 0 && letters != cells.size())) {
    fail("the diagram must use X and O, or two colours");
  }
  if (letters != 0) return {{cells[Mark::x], cells[Mark::o]}, true};
  // By custom, red starts against any colour, and yellow against blue.
  Diagram diagram{{}, false};
  if (!cells.empty()) diagram.stones.first = cells.begin()->second;
  if (cells.size() == 2) diagram.stones.second = cells.rbegin()->second;
  return diagram;
}

}  // namespace

DiagramLine classify_diagram_line(std::string_view line) {
  return classify(plain_characters(line));
}

bool looks_like_diagram(std::string_view text) {
  if (std::ranges::all_of(text, is_digit)) return false;
  const std::u32string characters = plain_characters(text);
  return std::ranges::any_of(lines_of(characters), [](std::u32string_view line) {
    return classify(line) == DiagramLine::row;
  });
}

Diagram read_diagram(std::string_view text, BoardSize size) {
  const std::u32string characters = plain_characters(text);
  std::map<Mark, Bitboard> cells;
  int rows = 0;
  for (const std::u32string_view line : lines_of(characters)) {
    if (is_rule(line) || is_labels(line)) continue;
    const std::string place = "row " + std::to_string(++rows) + " from the top of the diagram";
    const std::u32string symbols = cells_of(line);
    for (const char32_t symbol : symbols) {
      if (mark_of(symbol) == Mark::unknown)
        fail(place + ": " + describe(symbol) + " is not a cell");
    }
    if (std::ssize(symbols) != size.columns) {
      fail(place + " has " + std::to_string(symbols.size()) + " cells, not " +
           std::to_string(size.columns));
    }
    if (rows > size.rows) continue;
    int column = 0;
    for (const char32_t symbol : symbols) {
      cells[mark_of(symbol)] |= Standard::cell_mask(column++, size.rows - rows);
    }
  }
  if (rows != size.rows) {
    fail("the diagram has " + std::to_string(rows) + " rows, not " + std::to_string(size.rows));
  }
  return assign_players(std::move(cells));
}

std::string write_diagram(Stones stones, BoardSize size) {
  std::string text;
  for (int row = size.rows - 1; row >= 0; --row) {
    for (int column = 0; column < size.columns; ++column) {
      const Bitboard cell = Standard::cell_mask(column, row);
      char symbol = '.';
      if ((stones.first & cell) != 0) symbol = 'X';
      if ((stones.second & cell) != 0) symbol = 'O';
      text += {symbol, column + 1 < size.columns ? ' ' : '\n'};
    }
  }
  for (int column = 0; column < size.columns; ++column) {
    text += {static_cast<char>('1' + column), column + 1 < size.columns ? ' ' : '\n'};
  }
  return text;
}

}  // namespace claimeven::detail
