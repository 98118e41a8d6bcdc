#include "io/files/diagram_finder.hpp"

#include "io/files/strings.hpp"
#include "io/files/tidy_line.hpp"

namespace claimeven::cli {
namespace {

/// The usual line begins with digits that can be no row, no row's number and no labels.
bool is_plainly_moves(std::string_view text) {
  const std::string_view run(text.begin(), std::ranges::find_if_not(text, is_digit));
  return (run.size() > 2 || run.size() == text.size()) && !run.starts_with("0123") &&
         !run.starts_with("1234") &&
         std::ranges::any_of(run, [](char digit) { return digit > '2'; });
}

bool is_spaced(std::string_view row) { return !is_digits(trim(row)); }

}  // namespace

detail::DiagramLine DiagramFinder::look(QueuedLine& line) const {
  if (!line.drawn) {
    const bool other = line.tidy.size() > max_text_bytes || is_plainly_moves(line.tidy) ||
                       line.tidy.starts_with("# ");
    line.drawn = other ? detail::DiagramLine{Part::other}
                       : detail::classify_diagram_line(line.tidy, options_.rules);
  }
  return *line.drawn;
}

std::size_t DiagramFinder::count_lines() {
  QueuedLine& line = *lines_.arrived(0);
  const Part part = look(line).part;
  if (part == Part::board) return 1;
  if (const std::size_t count = count_list_lines()) return count;
  if (part == Part::dashes) return count_dashed_lines();
  if (part == Part::row_or_moves) return count_digit_lines();
  return part == Part::row ? with_extra_rows(gather(0, options_.rules.rows(), true)) : 0;
}

std::string DiagramFinder::text_of(std::size_t count) const {
  std::string text;
  for (std::size_t index = 0; index < count; ++index) text += lines_.arrived(index)->tidy + '\n';
  if (count == 1) text.pop_back();
  return text;
}

bool DiagramFinder::begins_rows(QueuedLine& line) const {
  const auto [part, fits] = look(line);
  if (part == Part::row_or_moves && (fits || !moves_.can_read(line.tidy))) return true;
  return part == Part::board || part == Part::row || part == Part::dashes ||
         (contains(line.tidy, "[") && line.tidy.size() <= max_text_bytes &&
          detail::ends_within_list(line.tidy));
}

bool DiagramFinder::labels_lead(std::size_t index) {
  const auto [part, fits] = look(*lines_.arrived(index));
  if (part != Part::labels) return false;
  QueuedLine* const below = fits ? lines_.hoped_for(index + 1) : lines_.arrived(index + 1);
  if (below == nullptr || below->tidy.empty()) return false;
  const detail::DiagramLine next = look(*below);
  if (!fits) return next.part == Part::row && !next.fits;
  if (next.part == Part::row_or_moves)
    return (next.fits && is_spaced(below->tidy)) || !moves_.can_read(below->tidy);
  return next.part == Part::frame || begins_rows(*below);
}

bool DiagramFinder::is_words(QueuedLine& line) const {
  if (!line.words) line.words = holds_only_words(line);
  return *line.words;
}

bool DiagramFinder::holds_only_words(QueuedLine& line) const {
  const std::string_view text = trim(line.tidy);
  if (text.empty() || is_digits(text.substr(0, 3)) || line.tidy.size() > max_text_bytes ||
      look(line).part != Part::other || text.starts_with("{\"") || begins_rows(line)) {
    return false;
  }
  // The braces of an array in C, and a pointer to a column.
  if (trim(text, "{^v ").empty() || trim(text, "};").empty()) return !moves_.can_read(text);
  return (looks_like_heading(text, options_.rules) ||
          detail::clue_of(text) != detail::Clue::none) &&
         moves_.is_malformed(text);
}

/// A list in brackets, however it was wrapped.
std::size_t DiagramFinder::count_list_lines() {
  constexpr std::size_t most_lines = 6 * Rules::max_cells;
  constexpr int deepest = 4;
  if (!contains(lines_.arrived(0)->tidy, "[")) return 0;
  std::string text;
  bool only_moves = true;
  for (std::size_t index = 0; index < most_lines; ++index) {
    const QueuedLine* const line = lines_.needed(index);
    if (line == nullptr) break;
    text += line->tidy + '\n';
    const auto depth = std::ranges::count(text, '[') - std::ranges::count(text, ']');
    if (depth <= 0) return index == 0 ? 0 : index + 1;
    if (depth > deepest || text.size() > max_text_bytes) break;
    // Indented JSON gives each move a line.
    only_moves = only_moves &&
                 trim(line->tidy, " \t,\"[").size() <= (options_.rules.columns() > 9 ? 2U : 1U) &&
                 !contains(line->tidy, "{");
    if (!only_moves && !detail::ends_within_list(text)) break;
  }
  return 0;
}

/// Lines of dashes are empty rows where just these are missing from the top.
std::size_t DiagramFinder::count_dashed_lines() {
  const int height = options_.rules.rows();
  int dashes = 1;
  for (; dashes < height; ++dashes) {
    QueuedLine* const line = lines_.needed(static_cast<std::size_t>(dashes));
    if (line == nullptr || look(*line).part != Part::dashes) break;
  }
  const auto top = static_cast<std::size_t>(dashes);
  if (dashes == height) return top;
  const Rows rows = gather(top, height - dashes, true);
  if (rows.count < height - dashes) return 0;
  QueuedLine* const below = lines_.hoped_for(rows.lines);
  return below != nullptr && look(*below).part == Part::row ? 0 : rows.lines;
}

/// Rows of 0, 1 and 2 may be games instead, or games that lack --zero-based.
std::size_t DiagramFinder::count_digit_lines() {
  QueuedLine& line = *lines_.arrived(0);
  const bool is_game = moves_.can_read(line.tidy);
  const bool drawn = is_spaced(line.tidy) || trim(line.tidy, " \t0").empty();
  if (!look(line).fits && (is_game || !drawn)) return 0;

  const int height = options_.rules.rows();
  const Rows rows = gather(0, height, !is_game);
  const bool whole = rows.count == height;
  if (whole && rows.games == height && is_board(rows.lines)) {
    complaints_.note_once(
        line.number, drawn
                         ? "read as the top row of a board; for games, put blank lines between them"
                         : "read as a game; for the rows of a board, use --layout grid");
    return drawn ? rows.lines : 0;
  }
  if (whole && rows.games < height && (drawn || is_board(rows.lines))) return with_extra_rows(rows);
  if (!is_game) return drawn && rows.count > 1 ? rows.lines : 0;
  if (drawn && !whole && lines_.arrived(rows.lines) == nullptr) {
    complaints_.note_once(line.number,
                          "read as a game; for the rows of a board, use --layout grid");
  }
  return 0;
}

/// Frames may come between the rows, and so may blank lines if there is one after the first.
DiagramFinder::Rows DiagramFinder::gather(std::size_t from, int wanted, bool sure) {
  constexpr std::size_t most_between = 4;
  Rows rows{from};
  bool double_spaced = false;
  for (std::size_t index = from; rows.count < wanted && index <= rows.lines + most_between;
       ++index) {
    QueuedLine* const line = sure ? lines_.needed(index) : lines_.hoped_for(index);
    if (line == nullptr) break;
    const auto [part, fits] = look(*line);
    if (line->tidy.empty()) {
      double_spaced = double_spaced || (sure && rows.count == 1);
      if (!double_spaced || index != rows.lines) break;
    } else if (part == Part::row || part == Part::row_or_moves) {
      const bool is_game = part == Part::row_or_moves && moves_.can_read(line->tidy);
      if (is_game && !fits) break;
      rows = {index + 1, rows.count + 1, rows.games + (is_game ? 1 : 0)};
    } else if (part != Part::frame && part != Part::dashes) {
      break;
    }
  }
  return rows;
}

/// The top rows of a taller board may look like a position, so they are not read alone.
std::size_t DiagramFinder::with_extra_rows(const Rows& rows) {
  const int height = options_.rules.rows();
  if (rows.count < height) return rows.lines;
  QueuedLine* const below = lines_.hoped_for(rows.lines);
  if (below == nullptr || below->tidy.empty()) return rows.lines;
  const int most = std::max(height, Rules::max_rows + 1 - height);
  const Rows more = gather(rows.lines, most, false);
  const bool still_coming = more.count >= 2 && lines_.arrived(more.lines) == nullptr &&
                            !lines_.ended() && lines_.needed(more.lines) != nullptr;
  if (still_coming) return with_extra_rows(rows);
  const bool digits_go_on =
      is_spaced(below->tidy) && look(*lines_.arrived(0)).part == Part::row_or_moves;
  const bool taller =
      more.count < most && more.count % height != 0 && (more.games < more.count || digits_go_on);
  return taller ? more.lines : rows.lines;
}

bool DiagramFinder::is_board(std::size_t count) const {
  try {
    return !read_position(text_of(count), options_).moves;
  } catch (const Error&) {
    return false;
  }
}

}  // namespace claimeven::cli
