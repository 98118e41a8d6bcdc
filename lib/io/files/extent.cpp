#include "io/files/extent.hpp"

#include "io/files/fields.hpp"
#include "io/text/diagram.hpp"
#include "io/text/entry.hpp"

namespace claimeven::cli {
namespace {

using detail::DrawnCell;
using detail::DrawnLine;
using detail::is_position;

struct Rows {
  std::size_t lines = 0;
  int count = 0;
  int games = 0;
  bool drawn = false;  ///< Whether a row could be nothing else: "..X...." or "0 0 0 0 0 0 0".
};

bool is_drawn(const DrawnLine& row, const Rules& rules) {
  const auto zeros = std::ranges::count(row.cells, detail::Mark::zero, &DrawnCell::mark);
  const bool has_label =
      std::ssize(row.cells) > rules.columns() && row.cells[0].label <= rules.rows();
  return row.part == Part::cells || zeros + (has_label ? 1 : 0) >= std::ssize(row.cells);
}

/// Frames may come between rows, and so may blank lines if one follows the first. A board's top
/// rows may look like a lower board, so this looks on for as many rows again.
Rows gather_rows(Lines& lines, std::size_t from, const FileOptions& options) {
  constexpr std::size_t most_between = 3;
  const Rules& rules = options.read.rules;
  Rows rows;
  Rows whole;
  bool dashes = false;
  bool spaced = false;
  std::size_t width = 0;
  for (std::size_t at = 0; rows.count < 2 * rules.rows() && at <= rows.lines + most_between; ++at) {
    const bool sure = rows.count % rules.rows() != 0 && (rows.drawn || rows.games < rows.count);
    const Line* const line = lines.peek(from + at, sure ? Wait::yes : Wait::briefly);
    if (line == nullptr || (is_plain_game(line, rules) && !(sure && is_digits(line->text)))) break;
    const std::string text = tidy_line(line->text);
    const DrawnLine row = scan_tidy(text, rules);
    if (text.empty()) {
      spaced = spaced || (sure && rows.count == 1);
      if (!spaced || at != rows.lines) break;
    }
    if (row.part == Part::frame || (row.part == Part::dashes && at > 0 && !(dashes && sure)))
      continue;
    if (row.cells.empty() || row.part == Part::words || row.cells.size() > Rules::max_columns + 2)
      break;
    const bool is_game = row.part == Part::numbers && options.kind != FileKind::diagrams &&
                         is_position(text, options.read);
    if (at == 0) width = row.cells.size();
    if (is_game && row.cells.size() != width) break;
    dashes = dashes || contains(text, "_") ||
             std::ranges::count(row.cells, detail::Mark::dash, &DrawnCell::mark) > 0;
    rows = {at + 1, rows.count + 1, rows.games + (is_game ? 1 : 0),
            rows.drawn || row.part == Part::cells || (at == 0 && !is_game && is_drawn(row, rules))};
    if (rows.count == rules.rows()) whole = rows;
  }
  return rows.count == 2 * rules.rows() ? whole : rows;
}

/// A line of dashes is a row if the first row with stones has them too, or if the board has no
/// other.
bool begins_board(const DrawnLine& dashes, Lines& lines, std::size_t from, const Rules& rules) {
  for (std::size_t at = 1; at < static_cast<std::size_t>(rules.rows()); ++at) {
    const Line* const line = lines.peek(from + at, Wait::briefly);
    const DrawnLine below = line == nullptr ? DrawnLine() : scan_tidy(tidy_line(line->text), rules);
    if (below.part != Part::dashes) {
      return below.has_cells() &&
             std::ranges::count(below.cells, dashes.cells[0].symbol, &DrawnCell::symbol) > 0;
    }
  }
  return true;
}

/// As in "2. e1 c1".
bool is_numbered(const std::string& line) {
  const std::size_t dot = line.find_first_not_of("0123456789");
  return dot != 0 && dot <= 2 && line[dot] == '.' && line.find_first_not_of(".0", dot) != npos &&
         scan_tidy(line, Rules()).part == Part::words;
}

}  // namespace

DrawnLine scan_tidy(const std::string& line, const Rules& rules) {
  if (line.size() > max_text_bytes) return {};
  return detail::scan_line(detail::plain_characters(line), rules);
}

bool is_plain_game(const Line* line, const Rules& rules) {
  if (line == nullptr || line->is_long()) return false;
  const std::string_view text = line->text;
  // A row begins with 0, 1 or 2, and the labels of the columns with 01 or 12.
  const std::string_view run =
      leading_digits(text.substr(0, !text.empty() && text[0] > '2' ? 3 : npos));
  if (run.empty() || (run.size() < text.size() && (run.size() <= 2 || text.find('[') != npos)))
    return false;
  if (run[0] > '2') return true;
  if (run.size() < text.size() && !one_of(separators)(text[run.size()])) return false;
  if (std::ssize(run) < rules.columns() && run.find('0') == npos) return true;
  return std::ranges::any_of(run, [](char digit) { return digit > '2'; }) &&
         !run.starts_with("0123") && !run.starts_with("1234");
}

Extent find_board(Lines& lines, std::size_t from, const FileOptions& options) {
  const Rules& rules = options.read.rules;
  const std::size_t wrapped = count_wrapped(lines, from, rules);
  const DrawnLine first = scan_tidy(join_lines(lines, from, wrapped), rules);
  const auto width = std::ssize(first.cells);
  if (first.part == Part::dashes ? !begins_board(first, lines, from, rules) : !first.has_cells())
    return {};
  if (wrapped > 1) return {wrapped};
  if (width > Rules::max_columns + 2 || width == rules.cells()) {
    // With more cells than a board has, it may be the row of a table.
    return {first.cells.size() == detail::size_of(options.read) ? 1U : 0U};
  }
  const bool is_scored = lines.peek(from)->text.starts_with("start ");
  if (first.part == Part::numbers && (is_scored || options.kind == FileKind::lines)) return {};
  const Rows rows = gather_rows(lines, from, options);
  if (rows.drawn || first.part == Part::dashes)
    return {rows.count > 1 || first.part == Part::cells ? rows.lines : 0};
  // Numbers that make no board may be games, or games with scores.
  const bool are_games = rows.games == rows.count;
  const bool fits = rows.count == rules.rows();
  const bool is_board =
      width == rules.columns()
          ? fits || (!are_games && rows.count > 2)
          : fits && is_position(join_lines(lines, from, rows.lines), options.read);
  return is_board ? Extent{rows.lines, are_games} : Extent{};
}

std::size_t count_wrapped(Lines& lines, std::size_t from, const Rules& rules) {
  if (lines.peek(from)->is_long()) return 1;
  std::string text = tidy_line(lines.peek(from)->text);
  std::size_t count = 1;
  if (text.starts_with("1.") && is_numbered(text)) {
    for (; count < static_cast<std::size_t>(rules.cells()); ++count) {
      const Line* const line = lines.peek(from + count, Wait::briefly);
      if (line == nullptr || line->text.starts_with("1.") || !is_numbered(tidy_line(line->text)))
        break;
    }
    return count;
  }
  const auto depth_of = [](const std::string& part) {
    return std::ranges::count(part, '[') - std::ranges::count(part, ']');
  };
  std::size_t bytes = 0;
  for (auto depth = depth_of(text); depth > 0; depth += depth_of(text), ++count) {
    // Without a comma at its end, a list of moves may have been cut off.
    const bool goes_on = trim(text).ends_with(',') || trim(text).ends_with('[');
    const bool may_be_cut = !goes_on && text.find_first_of("3456789", text.rfind('[') + 1) != npos;
    const Line* const line = lines.peek(from + count, may_be_cut ? Wait::briefly : Wait::yes);
    if (line == nullptr || (!goes_on && is_plain_game(line, rules))) break;
    if (may_be_cut && line->text.find_first_of(" \t]") != 0) break;
    if ((bytes += line->text.size() + 1) > max_line_bytes) {
      refuse_text("line " + std::to_string(lines.peek(from)->number) +
                  ": the list is longer than " + std::to_string(max_line_bytes) +
                  " bytes, so reading stops");
    }
    text = tidy_line(line->text);
  }
  return count;
}

std::string join_lines(Lines& lines, std::size_t from, std::size_t count) {
  std::string text = tidy_line(lines.peek(from)->text);
  for (std::size_t at = 1; at < count; ++at) text += '\n' + tidy_line(lines.peek(from + at)->text);
  return text;
}

}  // namespace claimeven::cli
