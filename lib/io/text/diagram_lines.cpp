#include "io/text/diagram_lines.hpp"

#include <utility>

#include "notation/move_text.hpp"

namespace claimeven::detail {
namespace {

using Part = DiagramLine::Part;

constexpr std::size_t fewest_cells = Rules::min_columns;

bool draws_frame(char32_t character) {
  return is_one_of(character, U" +-=_|*`\\~:") ||
         (U'\u2500' <= character && character <= U'\u259F');
}

/// A line that only draws a frame. Dashes with blanks between them are empty cells instead.
bool is_frame(TextView line) {
  if (!std::ranges::all_of(line, draws_frame)) return false;
  if (contains(line, U"--") || contains(line, U"__") || contains(line, U":-")) return true;
  const bool only_cells = std::ranges::all_of(line, [](char32_t character) {
    return is_padding(character) || is_one_of(character, U"-_");
  });
  return !only_cells || trimmed(line).empty();
}

/// How many columns a line such as "1 2 3 4 5 6 7", "0123456" or "a b c d e f g" names.
std::size_t count_labels(TextView line) {
  Text labels;
  for (const char32_t character : line) {
    if (character == U'\U0001F51F') {
      labels += U"10";
    } else if (!is_padding(character) && !draws_frame(character)) {
      labels += to_lower(character);
    }
  }
  for (const TextView all : {U"abcdefghijklmnop", U"0123456789012345", U"1234567890123456"}) {
    if (all.starts_with(labels)) return labels.size();
  }
  for (const TextView all : {U"0123456789101112131415", U"12345678910111213141516"}) {
    const std::size_t single = all.find(U"10");
    if (all.starts_with(labels)) return single + (labels.size() - single) / 2;
  }
  return 0;
}

bool is_row(CellSpan cells, std::size_t columns) {
  return cells.size() == columns && count_unknown(cells) == 0;
}

bool has_digit(CellSpan cells) {
  return std::ranges::any_of(cells, is_digit, &WrittenCell::symbol);
}

DiagramLine classify_cells(CellSpan cells, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  cells = without_digits(cells, columns);
  for (const LabelSide side : {LabelSide::left, LabelSide::right, LabelSide::both}) {
    const std::optional<LabelledRow> row = without_label(cells, side, columns);
    if (row && is_row(row->cells, columns)) cells = row->cells;
  }
  // A slip in one cell still leaves a row, so that the message can point to it.
  const std::size_t slips = count_unknown(cells);
  if (slips > 1 || cells.size() < fewest_cells + slips) return {Part::other};
  if (slips == 1 && (cells.size() + 1 < columns || cells.size() > columns + 2))
    return {Part::other};

  const bool fits = is_row(cells, columns);
  const auto count = [&](auto holds) {
    return static_cast<std::size_t>(std::ranges::count_if(cells, holds, &WrittenCell::symbol));
  };
  const auto names_column = [&](char32_t symbol) {
    return is_letter(symbol) && to_lower(symbol) - U'a' < columns;
  };
  if (count(names_column) == cells.size()) return {fits ? Part::row_or_moves : Part::other, fits};
  const std::size_t drawn = count([](char32_t symbol) {
    const Mark mark = mark_of(symbol);
    return mark != Mark::unknown && mark != Mark::b && !is_digit(symbol) &&
           symbol != minus_one_symbol;
  });
  if (drawn >= fewest_cells && drawn + 2 >= cells.size()) return {Part::row, fits};
  const std::size_t painted = count([&](char32_t symbol) {
    const Family family = family_of(mark_of(symbol));
    return (family == Family::letters || family == Family::colours) && !names_column(symbol);
  });
  if (painted > 0) return {fits ? Part::row : Part::other, fits};
  if (!is_grouped_by(cells, any_gap, columns)) return {Part::other};
  return {Part::row_or_moves, fits};
}

SortedLine sort_line(TextView line, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  SortedLine sorted{{Part::other}, Text(line), {}};
  if (is_frame(line)) {
    const TextView inner = trimmed(line, U" |");
    const bool dashes = inner.size() == columns && is_one_of(inner[0], U"-_") &&
                        inner.find_first_not_of(inner[0]) == npos;
    sorted.part = dashes ? Part::dashes : Part::frame;
    if (dashes) sorted.cells = cells_of(inner, columns);
  } else if (const std::size_t labels = count_labels(line); labels >= fewest_cells) {
    sorted.part = Part::labels;
    sorted.fits = labels == columns;
  } else {
    sorted.cells = cells_of(line, columns);
    static_cast<DiagramLine&>(sorted) = classify_cells(sorted.cells, rules);
  }
  return sorted;
}

bool has_cells(const SortedLine& line) {
  return line.part == Part::row || line.part == Part::row_or_moves;
}

/// Just past the bracket that closes the one at `open`.
std::size_t end_of_list(TextView text, std::size_t open) {
  int depth = 0;
  for (std::size_t at = open; at < text.size(); ++at) {
    if (text[at] == U'[') ++depth;
    if (text[at] == U']' && --depth == 0) return at + 1;
  }
  return npos;
}

/// Rows in which a number counts empty cells, as in "7/7/7/7/3y3/2yrr2", written out.
std::optional<Text> with_runs_expanded(TextView word) {
  if (std::ranges::count(word, U'/') < Rules::min_rows - 1) return std::nullopt;
  Text rows;
  bool any_run = false;
  while (!word.empty()) {
    const TextView digits = leading_digits(word);
    if (digits.empty()) {
      const Mark mark = mark_of(word[0]);
      if (word[0] != U'/' && !is_stone(mark) && mark != Mark::b) return std::nullopt;
      rows += word[0];
    } else {
      if (digits[0] == U'0' || value_of(digits) > Rules::max_columns) return std::nullopt;
      rows.append(static_cast<std::size_t>(value_of(digits)), U'.');
      any_run = true;
    }
    word.remove_prefix(std::max<std::size_t>(1, digits.size()));
  }
  // "4/4/5/3" is more likely meant as moves.
  const bool only_dots = rows.find_first_not_of(U"./") == npos;
  const bool even = (rows.size() + 1) % (rows.find(U'/') + 1) == 0;
  return any_run && (even || !only_dots) ? std::optional(rows) : std::nullopt;
}

class LineSorter {
 public:
  explicit LineSorter(const Rules& rules) : rules_(rules) {}

  std::vector<SortedLine> sort(TextView text) && {
    while (!text.empty()) {
      std::size_t end = std::min(text.size(), text.find(U'\n'));
      for (std::size_t open = text.find(U'['); open < end;) {
        const std::size_t close = end_of_list(text, open);
        if (close == npos) break;
        end = std::min(text.size(), text.find(U'\n', close));
        open = text.find(U'[', close);
      }
      add(text.substr(0, end));
      text.remove_prefix(std::min(text.size(), end + 1));
    }
    return std::move(lines_);
  }

 private:
  void add(TextView line) {
    if (add_board(line, 0, line.size())) return;
    SortedLine sorted = sort_line(line, rules_);
    if (sorted.fits || (!add_inner_board(line) && !add_pieces(line))) {
      lines_.push_back(std::move(sorted));
    }
  }

  /// A whole board as a list, as a word, or after a name, with words around it.
  bool add_inner_board(TextView line) {
    for (std::size_t open = line.find(U'['); open != npos;) {
      const std::size_t close = end_of_list(line, open);
      if (close == npos) break;
      if (add_board(line, open, close)) return true;
      open = line.find(U'[', close);
    }
    constexpr TextView between = U" \n,;:=\"'";
    for (std::size_t begin = line.find_first_not_of(between); begin != npos;) {
      const std::size_t end = std::min(line.size(), line.find_first_of(between, begin));
      if (add_board(line, begin, end) || add_runs(line, begin, end)) return true;
      begin = line.find_first_not_of(between, end);
    }
    const std::size_t after_name = line.find_first_of(U":=") + 1;
    const std::size_t result_at = without_result(lowered(line)).size();
    return (after_name > 0 || result_at < line.size()) && after_name < result_at &&
           add_board(line, after_name, result_at);
  }

  bool add_board(TextView line, std::size_t begin, std::size_t end) {
    const auto size = static_cast<std::size_t>(rules_.cells());
    if (end - begin < size) return false;
    const TextView text = line.substr(begin, end - begin);
    Cells cells = cells_of(text, size);
    if (!is_row(cells, size) || is_frame(text)) return false;
    // In "XO1X/OXXO", the digit is a run of empty cells.
    if (has_digit(cells) && std::ranges::any_of(text, is_letter) && with_runs_expanded(text))
      return false;
    for (const Gap gap : {any_gap, closing_bracket, semicolon, bar, slash}) {
      if (!is_grouped_by(cells, gap, static_cast<std::size_t>(rules_.columns()))) return false;
    }
    add_caption(line.substr(0, begin));
    lines_.push_back({{Part::board, true}, Text(text), std::move(cells)});
    add_caption(line.substr(end));
    return true;
  }

  bool add_runs(TextView line, std::size_t begin, std::size_t end) {
    const std::optional<Text> rows = with_runs_expanded(line.substr(begin, end - begin));
    if (!rows) return false;
    add_caption(line.substr(0, begin));
    for (const TextView row : split(*rows, U"/")) {
      if (!row.empty()) lines_.push_back({{Part::row}, Text(row), cells_of(row, row.size())});
    }
    add_caption(line.substr(end));
    return true;
  }

  /// Several rows on one line, which may well be of the wrong size.
  bool add_pieces(TextView line) {
    const std::size_t list = contains(line, U"[[") ? line.find(U"[[") : 0;
    for (const TextView ends : {U"\n/", U"\n/];"}) {
      std::vector<SortedLine> pieces;
      for (const TextView piece : split(line.substr(list), ends)) {
        pieces.push_back(sort_line(piece, rules_));
      }
      if (std::ranges::count_if(pieces, has_cells) < 2) continue;
      add_caption(line.substr(0, list));
      for (SortedLine& piece : pieces) {
        if (piece.part != Part::other || !piece.cells.empty()) lines_.push_back(std::move(piece));
      }
      return true;
    }
    return false;
  }

  void add_caption(TextView text) {
    text = trimmed(text, U" \n,;\"'()");
    if (text.empty()) return;
    // A side alone after a board is the side to move, but a number there may be a score.
    const TextView word = text.substr(0, text.find_first_of(U" ,;"));
    Text caption = U"note " + Text(text);
    if (const Mark side = side_named(lowered(word));
        side != Mark::unknown && text.find_first_of(U":=") == npos &&
        std::ranges::none_of(text.substr(word.size()), is_letter)) {
      caption = (family_of(side) == Family::numbers ? U"player " : U"to move: ") + Text(word);
    }
    lines_.push_back({{Part::other}, std::move(caption), {}});
  }

  static std::vector<TextView> split(TextView text, TextView ends) {
    std::vector<TextView> pieces;
    while (!text.empty()) {
      pieces.push_back(text.substr(0, text.find_first_of(ends)));
      text.remove_prefix(std::min(text.size(), pieces.back().size() + 1));
    }
    return pieces;
  }

  const Rules& rules_;
  std::vector<SortedLine> lines_;
};

/// Rows of 0, 1 and 2 name three columns at most, so many of them cannot be a game.
bool is_diagram(const std::vector<SortedLine>& lines, const Rules& rules) {
  if (std::ranges::count(lines, Part::dashes, &SortedLine::part) == rules.rows()) return true;
  int rows = 0;
  int cells = 0;
  for (const SortedLine& line : lines) {
    if (line.part == Part::board || line.part == Part::row) return true;
    if (line.part != Part::row_or_moves) continue;
    ++rows;
    cells += static_cast<int>(line.cells.size());
  }
  return cells > 3 * rules.rows() + 1 && (rows >= 3 || cells >= rules.cells() - rules.columns());
}

}  // namespace

std::vector<SortedLine> sort_lines(TextView text, const Rules& rules) {
  return LineSorter(rules).sort(text);
}

std::optional<LabelledRow> without_label(CellSpan cells, LabelSide side, std::size_t columns) {
  if (cells.size() <= columns) return std::nullopt;
  const std::size_t extra = cells.size() - columns;
  const std::size_t size = side == LabelSide::both ? extra / 2 : extra;
  if (size == 0 || size > 2 || (side == LabelSide::both && extra % 2 != 0)) return std::nullopt;
  const std::size_t begin = side == LabelSide::right ? 0 : size;
  const auto stands_apart = [&](std::size_t at) {
    return at == 0 || at == cells.size() || cells[at].gaps != 0;
  };
  if (!stands_apart(begin) || !stands_apart(begin + columns)) return std::nullopt;
  const CellSpan label = side == LabelSide::right ? cells.last(size) : cells.first(size);
  Text text;
  for (const WrittenCell& cell : label) text += to_lower(cell.symbol);
  const CellSpan row = cells.subspan(begin, columns);
  if (size == 1 && U'a' <= text[0] && text[0] < U'o') {
    return LabelledRow{row, static_cast<int>(text[0] - U'a')};
  }
  if (leading_digits(text) != text || (size == 2 && label[1].gaps != 0)) return std::nullopt;
  return LabelledRow{row, value_of(text)};
}

CellSpan without_digits(CellSpan cells, std::size_t columns) {
  CellSpan inner = cells;
  for (int digits = 0; digits < 2; ++digits) {
    if (!inner.empty() && is_digit(inner.front().symbol)) inner = inner.subspan(1);
    if (!inner.empty() && is_digit(inner.back().symbol)) inner = inner.first(inner.size() - 1);
  }
  return inner.size() >= columns && !has_digit(inner) ? inner : cells;
}

DiagramLine classify_diagram_line(std::string_view line, const Rules& rules) {
  const std::vector<SortedLine> lines = sort_lines(plain_characters(line), rules);
  if (lines.empty()) return {Part::frame};
  const bool one_row = lines.size() == 1 && lines[0].part != Part::board &&
                       std::ssize(lines[0].cells) < rules.cells() - rules.columns();
  if (!one_row && is_diagram(lines, rules)) return {Part::board};
  return lines.size() == 1 ? DiagramLine(lines[0]) : DiagramLine{Part::other};
}

bool looks_like_diagram(std::string_view text, const Rules& rules) {
  const auto is_moves_only = [](char digit) { return '3' <= digit && digit <= '9'; };
  if (std::ranges::all_of(text, is_digit) && std::ranges::count_if(text, is_moves_only) > 1) {
    return false;
  }
  return is_diagram(sort_lines(plain_characters(text), rules), rules);
}

bool ends_within_list(std::string_view text) {
  const Text characters = plain_characters(text);
  for (std::size_t open = characters.find(U'['); open != npos;) {
    const std::size_t close = end_of_list(characters, open);
    if (close == npos) return count_unknown(cells_of(TextView(characters).substr(open), 0)) == 0;
    open = characters.find(U'[', close);
  }
  return false;
}

}  // namespace claimeven::detail
