#include "io/text/drawn_line.hpp"

#include <array>
#include <span>
#include <tuple>
#include <utility>

namespace claimeven::detail {
namespace {

using Part = DrawnLine::Part;

constexpr std::size_t fewest_cells = Rules::min_columns;
constexpr TextView bars = U"|\u2502\u2503\u2551";

/// Of what may stand between cells, from the weakest. 0 for anything else.
int gap_kind(char32_t character) {
  static constexpr auto kinds = [] {
    std::array<std::uint8_t, 128> table{};
    for (std::uint8_t kind = 1;
         const TextView gaps : {U" \t\n\"'[({])}", U",:=&", U"|", U";", U"/"}) {
      for (const char32_t gap : gaps) table.at(gap) = kind;
      ++kind;
    }
    return table;
  }();
  if (character < kinds.size()) return kinds[character];
  return is_one_of(character, bars) ? kinds[U'|'] : 0;
}

/// Each closing bracket makes a gap of a stronger kind than all those.
constexpr int closing_gap = 8;

bool draws_frame(char32_t character) {
  return is_one_of(character, U" \t+-=_|*`\\~:^") ||
         (U'\u2500' <= character && character <= U'\u259F');
}

/// Dashes with blanks between them are empty cells instead.
bool is_frame(TextView line) {
  if (is_one_of(trimmed(line), {U"", U"{", U"}", U"};"}) || line.starts_with(U"```")) return true;
  const auto is_cell = [](char32_t one) { return gap_kind(one) != 0 || is_one_of(one, U"-_"); };
  return std::ranges::all_of(line, draws_frame) &&
         (contains(line, U"--") || contains(line, U"__") || contains(line, U":-") ||
          !std::ranges::all_of(line, is_cell));
}

/// Such as "1 2 3 4 5 6 7", "0123456" or "a b c d e f g".
bool is_labels(TextView line) {
  Text labels;
  for (const char32_t character : line) {
    if (character == U'\U0001F51F') {
      labels += U"10";
    } else if (gap_kind(character) == 0 && !draws_frame(character)) {
      labels += character;
    }
  }
  const auto begins = [&](TextView all) { return all.starts_with(labels); };
  return labels.size() >= fewest_cells &&
         std::ranges::any_of(
             std::initializer_list<TextView>{U"abcdefghijklmnop", U"0123456789012345",
                                             U"1234567890123456", U"0123456789101112131415",
                                             U"12345678910111213141516"},
             begins);
}

/// With a dot for each blank that is a cell: in quotes, in brackets, or between a row's bars.
Text with_blanks_filled(Text text, std::size_t columns) {
  const auto is_bar = [](char32_t character) { return is_one_of(character, bars); };
  const auto count = static_cast<std::size_t>(std::ranges::count_if(text, is_bar));
  if (count + 1 == columns) text = U'|' + text + U'|';
  if (count == 0 && text.find_first_of(U"\"'[(") == npos) return text;
  Text filled;
  char32_t open_quote = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char32_t here = text[at];
    filled += here;
    const bool opens_quote = open_quote == 0 && is_one_of(here, U"\"'");
    if (opens_quote || here == open_quote) open_quote = opens_quote ? here : 0;
    if (!opens_quote && !is_bar(here) && !is_one_of(here, U"[(")) continue;
    const std::size_t next = text.find_first_not_of(U' ', at + 1);
    if (next == npos) break;
    const bool closes =
        is_bar(here) ? count > 2 && is_bar(text[next]) : is_one_of(text[next], U"])");
    if (opens_quote ? text[next] == here : closes && next > at + 1) filled += U'.';
  }
  return filled;
}

/// Where a number counts empty cells, as in "7/7/7/7/3y3/2yrr2 r", the rows are written out.
Text with_runs_expanded(const Text& line) {
  constexpr TextView between = U" \t,;:=\"'";
  const std::size_t slash = line.rfind(U'/');
  if (slash == npos) return line;
  const std::size_t begin = line.find_last_of(between, slash) + 1;
  const std::size_t end = std::min(line.size(), line.find_first_of(between, slash));
  Text rows;
  for (TextView rest = TextView(line).substr(begin, end - begin); !rest.empty();) {
    const TextView digits = leading_digits(rest);
    if (digits.empty() ? !is_one_of(rest[0], U"/xoryb")
                       : digits[0] == U'0' || value_of(digits) > Rules::max_columns) {
      return line;
    }
    rows += digits.empty() ? Text(1, rest[0]) : Text(value_of(digits), U'.');
    rest.remove_prefix(std::max<std::size_t>(1, digits.size()));
  }
  // "4/4/5/3" is more likely meant as moves, and "1/2" as a result.
  const bool uneven = (rows.size() + 1) % (rows.find(U'/') + 1) != 0;
  if (std::ranges::count(rows, U'/') + 1 < Rules::min_rows ||
      (uneven && trimmed(rows, U"./").empty()))
    return line;
  return line.substr(0, begin) + rows + U" to move" + line.substr(end);
}

/// What lies between two gaps.
struct Word {
  std::size_t begin;
  std::size_t end;
  bool in_list;
  DrawnCells cells;  ///< None if it is a word of a caption.
};

/// A dash among digits may be an empty cell, a separator or a sign. The length shows which.
DrawnCells packed_cells(TextView word, const Rules& rules) {
  const auto size = std::ssize(word);
  const bool dashes_are_cells =
      contains(word, U"--") ||
      (!contains(word, U"0") && (size == rules.columns() || size == rules.cells()));
  bool separated = !dashes_are_cells && size + 1 >= 2 * rules.columns();
  for (std::size_t at = 0; separated && at < word.size(); ++at) {
    separated = at % 2 == 0 ? is_digit(word[at]) : word[at] == U'-';
  }
  DrawnCells cells;
  for (std::size_t at = 0; at < word.size(); at += separated ? 2 : 1) {
    const bool sign = !dashes_are_cells && word.substr(at).starts_with(U"-1");
    cells.push_back({sign ? Mark::minus_one : mark_of(word[at]), word[at], 0});
    if (sign) ++at;
  }
  return cells;
}

std::size_t count_slips(std::span<const DrawnCell> cells) {
  return static_cast<std::size_t>(std::ranges::count(cells, Mark::unknown, &DrawnCell::mark));
}

DrawnCells cells_in(TextView word, const Rules& rules) {
  int label = word.size() <= 2 && leading_digits(word) == word ? value_of(word) : -1;
  if (word.size() == 1 && U'a' <= word[0] && word[0] < U'o')
    label = static_cast<int>(word[0] - U'a');
  const Mark mark = mark_of(word);
  if (mark != Mark::unknown || word.size() == 1 || label >= 0) return {{mark, word[0], 0, label}};
  // A slip in one cell still leaves a row, so that the message can point to it.
  DrawnCells cells = packed_cells(word, rules);
  const std::size_t slips = std::ranges::all_of(word, is_letter) ? 0 : 1;
  if (cells.size() < fewest_cells + count_slips(cells) || count_slips(cells) > slips) cells.clear();
  return cells;
}

std::vector<Word> words_in(TextView line, const Rules& rules) {
  std::vector<Word> words;
  words.reserve(line.size() / 2 + 1);
  int depth = 0;
  int gap = 0;
  for (std::size_t at = 0; at < line.size();) {
    if (const int kind = gap_kind(line[at]); kind != 0) {
      gap = std::max(gap % closing_gap, kind) + gap / closing_gap * closing_gap;
      if (is_one_of(line[at], U"])}")) gap += closing_gap;
      if (is_one_of(line[at], U"[]")) depth += line[at] == U'[' ? 1 : -1;
      ++at;
      continue;
    }
    const std::size_t begin = at;
    while (at < line.size() && gap_kind(line[at]) == 0) ++at;
    const TextView word = line.substr(begin, at - begin);
    if (word.size() > 2 && is_wrapper(word)) continue;
    words.push_back({begin, at, depth > 0, cells_in(word, rules)});
    if (!words.back().cells.empty()) words.back().cells[0].gap = gap;
    gap = 0;
  }
  return words;
}

/// Single cells and packed ones make no run together, nor do those in a list and outside it.
std::span<const Word> longest_run(std::span<const Word> words, std::size_t columns) {
  const auto goes_on = [](const Word& word, const Word& next) {
    return !next.cells.empty() && word.in_list == next.in_list &&
           (word.cells.size() == 1) == (next.cells.size() == 1);
  };
  std::size_t best = 0;
  std::size_t best_end = 0;
  std::size_t most = 0;
  for (std::size_t begin = 0, end = 1; begin < words.size(); begin = end++) {
    std::size_t size = words[begin].cells.size();
    while (size > 0 && end < words.size() && goes_on(words[begin], words[end])) {
      size += words[end++].cells.size();
    }
    if (size > most) std::tie(best, best_end, most) = std::tuple(begin, end, size);
  }
  const auto is_label = [&](std::size_t at) {
    return most == columns && words[at].cells.size() == 1 && words[at].cells[0].label >= 0;
  };
  if (best == 1 && is_label(0)) --best;
  if (best_end + 1 == words.size() && is_label(best_end)) ++best_end;
  return words.subspan(best, best_end - best);
}

Part part_of(const DrawnLine& line, std::size_t columns) {
  std::span<const DrawnCell> cells = line.cells;
  if (cells.size() > columns && cells.front().label >= 0) cells = cells.subspan(1);
  if (cells.size() > columns && cells.back().label >= 0) cells = cells.first(cells.size() - 1);
  const std::size_t slips = count_slips(cells);
  const bool has_words =
      std::ranges::any_of(line.words, [](char32_t one) { return is_letter(one) || is_digit(one); });
  const auto has = [&](Family family) {
    return std::ranges::any_of(
        cells, [&](const DrawnCell& cell) { return family_of(cell.mark) == family; });
  };
  const bool is_legend = has(Family::letters) && has(Family::colours);  // "X = red, O = yellow"
  if (slips > 1 || cells.size() < (slips > 0 || has_words || is_legend ? columns : fewest_cells))
    return Part::words;
  const auto is_drawn = [&](const DrawnCell& cell) {
    const bool is_column = is_letter(cell.symbol) && cell.symbol - U'a' < columns;
    return cell.mark != Mark::unknown && family_of(cell.mark) != Family::numbers &&
           cell.mark != Mark::zero && !is_column;
  };
  return std::ranges::any_of(cells, is_drawn) ? Part::cells : Part::numbers;
}

}  // namespace

DrawnLine scan_line(TextView line, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  if (is_frame(line)) {
    const TextView inner = trimmed(line, U" |");
    if (inner.size() != columns || !is_one_of(inner[0], U"-_") ||
        !trimmed(inner, inner.substr(0, 1)).empty())
      return {Part::frame};
    return {Part::dashes, packed_cells(inner, rules)};
  }
  const Text lower = lowered(line);
  if (is_labels(lower)) return {Part::labels};
  // In a link, 127.0.0.1 is no row.
  if (contains(lower, U"://")) return {.words = Text(line)};
  const Text text = with_blanks_filled(with_runs_expanded(lower), columns);
  const std::vector<Word> words = words_in(text, rules);
  const std::span<const Word> run = longest_run(words, columns);
  DrawnLine drawn;
  for (const Word& word : run)
    drawn.cells.insert(drawn.cells.end(), word.cells.begin(), word.cells.end());
  if (!run.empty())
    drawn.words = text.substr(0, run.front().begin) + U'\n' + text.substr(run.back().end);
  drawn.part = part_of(drawn, columns);
  if (drawn.part == Part::words) drawn.words = line;
  return drawn;
}

std::vector<DrawnLine> scan_lines(TextView text, const Rules& rules) {
  std::vector<DrawnLine> lines;
  for (std::size_t at = 0, begin = 0, depth = 0; at <= text.size(); ++at) {
    if (at == text.size() || (text[at] == U'\n' && depth == 0)) {
      lines.push_back(scan_line(text.substr(begin, at - begin), rules));
      begin = at + 1;
    } else if (text[at] == U'[') {
      ++depth;
    } else if (text[at] == U']' && depth > 0) {
      --depth;
    }
  }
  return lines;
}

std::vector<DrawnCells> groups_of(const DrawnCells& cells) {
  std::vector<DrawnCells> groups;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (at == 0 || cells[at].gap != cells[1].gap) groups.emplace_back();
    groups.back().push_back(cells[at]);
  }
  return groups;
}

}  // namespace claimeven::detail
