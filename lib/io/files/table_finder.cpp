#include "io/files/table_finder.hpp"

#include <functional>

#include "io/files/column_names.hpp"
#include "io/files/score_column.hpp"
#include "io/files/strings.hpp"

namespace claimeven::cli {
namespace {

/// For titles, comments and blank lines.
constexpr std::size_t most_before_header = 64;

/// Long lines make the look ahead shorter, so that it is always quick.
constexpr std::size_t most_bytes_ahead = 2 * max_line_bytes;

bool has_meaning(const Fields& names, Meaning meaning) {
  return std::ranges::find(names, meaning, meaning_of) != names.end();
}

/// The names that pandas gives to columns that have none: ",0" and "id,0,1,2,...".
bool counts_up(const Fields& names) {
  const auto first = std::ranges::find_if(names, is_digits);
  if (first == names.end()) return false;
  const int start = *first == "1" ? 1 : 0;
  auto last = first;
  while (last != names.end() && *last == std::to_string(start + (last - first))) ++last;
  const bool indexed =
      names[0].empty() && first == names.begin() + 1 && start == 0 && last == names.end();
  return indexed || last - first > Rules::max_columns;
}

class TableFinder {
 public:
  TableFinder(LineQueue& lines, const FileOptions& options, const MoveLines& moves,
              const DiagramFinder& diagrams)
      : lines_(lines), options_(options), moves_(moves), diagrams_(diagrams) {}

  std::optional<TableTop> find() {
    std::optional<TableTop> best;
    std::optional<std::size_t> first_row;
    for (std::size_t index = 0, bytes = 0; index < most_before_header && bytes <= most_bytes_ahead;
         ++index) {
      QueuedLine* const line = lines_.needed(index);
      if (line == nullptr || trim(line->tidy, " \t[").starts_with('{') ||
          line->text.size() > max_line_bytes)
        break;
      bytes += line->text.size();
      if (std::optional<TableTop> top = try_header(index)) {
        if (!best || is_told(top->sample.names) || !is_told(best->sample.names))
          best = std::move(top);
        if (find_name(best->sample.names, options_.column)) break;
      } else if (!line->is_blank() && diagrams_.look(*line).part != Part::frame) {
        if (!best && !first_row && !headerless_) headerless_ = try_without_header(index);
        if (best || !is_title(*line)) {
          first_row = index;
          break;
        }
      }
    }
    if (best) return best;
    if (headerless_ || options_.column.empty()) return headerless_;
    // So that each row says that the column is not there.
    const std::size_t index = first_row.value_or(0);
    if (!first_row || diagrams_.begins_rows(*lines_.arrived(index))) return std::nullopt;
    return TableTop{',', index, {{}, {peek_row(lines_, index, ',').fields}}};
  }

 private:
  /// Titles may begin with a year, so they are any text with words that is no position.
  [[nodiscard]] bool is_title(QueuedLine& line) const {
    return !diagrams_.begins_rows(line) && std::ranges::count_if(line.tidy, is_letter) >= 2 &&
           !moves_.can_read(line.tidy);
  }

  /// Whether the names alone show the column.
  [[nodiscard]] bool is_told(const Fields& names) const {
    return names_positions(names, options_.column);
  }

  [[nodiscard]] bool are_names(const Fields& fields) const {
    const auto is_value = [&](const std::string& field) {
      if (field.empty() || meaning_of(field) != Meaning::unknown) return false;
      if (std::ranges::none_of(field, is_letter) || detail::is_missing_value(field)) return true;
      return is_digit(field[0]) ? is_digits(field.substr(0, 3))
                                : stones_in(field, options_.read) > 3;
    };
    const auto cells = static_cast<std::size_t>(std::ranges::count_if(fields, detail::is_one_cell));
    return counts_up(fields) ||
           (std::ranges::none_of(fields, is_value) && cells < Rules::min_columns &&
            std::ranges::count(fields, "") < std::ssize(fields));
  }

  std::optional<TableTop> try_header(std::size_t index) {
    QueuedLine& line = *lines_.arrived(index);
    if (is_digits(line.text) && line.text != options_.column) return std::nullopt;
    if (const auto [part, fits] = diagrams_.look(line); part == Part::row && fits)
      return std::nullopt;
    if (contains(line.tidy, "[") && diagrams_.begins_rows(line)) return std::nullopt;
    // NumPy writes a header as a comment.
    const bool commented = line.text.starts_with("# ");
    const std::string_view text = std::string_view(line.text).substr(commented ? 2 : 0);
    std::optional<TableTop> best;
    for (const char delimiter : table_delimiters) {
      std::optional<Fields> names = split_fields(text, delimiter);
      if (names && delimiter == ' ' && is_over_index(index, *names)) names->emplace(names->begin());
      if (!names || names->size() < 2 || names->size() > max_text_bytes || !are_names(*names))
        continue;
      if (best && (delimiter == ' ' || best->sample.names.size() >= names->size())) continue;
      const bool all_known = !has_meaning(*names, Meaning::unknown);
      const bool asked = find_name(*names, options_.column).has_value();
      if (line.is_blank() && !asked && !(all_known && is_told(*names))) continue;

      const bool is_game = !line.is_blank() && !asked && moves_.can_read(line.tidy);
      TableTop top{
          delimiter, index, {*std::move(names), sample_rows(index + 1, delimiter, !is_game)}};
      if (asked || heads(top, is_game)) best = std::move(top);
    }
    if (!best && !options_.column.empty()) {
      const Fields name = split_fields(text, ',').value_or(Fields());
      if (name.size() == 1 && !is_digits(name[0]) && find_name(name, options_.column))
        best = TableTop{',', index, {name, {}}};
    }
    return best;
  }

  /// A printed data frame has no name for its index, and aligns the other names to the right.
  bool is_over_index(std::size_t index, const Fields& names) {
    const std::string& text = lines_.arrived(index)->text;
    if (!text.starts_with("  ") || !is_told(names)) return false;
    const QueuedLine* const below = lines_.hoped_for(index + 1);
    if (below == nullptr) return false;
    const Fields row = split_fields(below->text, ' ').value_or(Fields());
    return row.size() == names.size() + 1 &&
           (below->text.size() == text.size() || !is_scored_game(row));
  }

  /// Whether the rows bear out that the line above them is their header.
  [[nodiscard]] bool heads(const TableTop& top, bool is_game) const {
    const auto& [names, rows] = top.sample;
    const auto matches = [&](const Fields& row) { return row.size() == top.sample.names.size(); };
    const auto is_wide = [](const Fields& row) { return row.size() > 1; };
    const auto is_cut = [](const std::string& field) {
      return field.ends_with(',') || field.ends_with(';');
    };
    if (top.delimiter == ' ' && !rows.empty() && std::ranges::any_of(rows[0], is_cut)) return false;
    if (is_told(names) && top.delimiter != ' ') {
      return std::ranges::any_of(rows, is_wide) || !has_meaning(names, Meaning::unknown);
    }
    if (rows.empty() || !matches(rows[0]) ||
        !std::ranges::any_of(rows,
                             std::not_fn([&](const Fields& row) { return are_names(row); }))) {
      return false;
    }
    // "d,d,e,c" above "4,4,5,3" is a game, and "c1,c2,..." above "0,0,..." labels a diagram.
    const auto is_short = [](const std::string& field) {
      return field.size() <= 1 || detail::is_one_cell(field);
    };
    const bool single = std::ranges::all_of(rows[0], is_short);
    const bool scored = is_scored_game(rows[0]);
    if (is_game) return !single && !scored && top.delimiter != ' ';
    if (single && std::ssize(names) - (names[0].empty() ? 1 : 0) == options_.read.rules.columns())
      return false;
    if (top.delimiter != ' ' || !has_meaning(names, Meaning::unknown) ||
        has_meaning(names, Meaning::identity) || names.size() >= numbers_in_board(options_.read)) {
      return true;
    }
    // "Opening moves" above "4453 2" or "4 4" is a title.
    const auto is_no_line = [&](const Fields& row) {
      return moves_.is_malformed(as_line(row, ' '));
    };
    return !single && !scored &&
           (is_told(names) ||
            (std::ranges::all_of(rows, matches) && std::ranges::any_of(rows, is_no_line)));
  }

  static std::string as_line(const Fields& row, char delimiter) {
    std::string line;
    for (const std::string& field : row) line += '"' + field + '"' + delimiter;
    return line;
  }

  [[nodiscard]] bool is_scored_game(const Fields& row) const {
    return row.size() > 1 && row[0].size() > 2 && is_score(row[1], options_.read.rules);
  }

  /// Rows that plain lines cannot be, or that --column or --layout say are a table's.
  std::optional<TableTop> try_without_header(std::size_t index) {
    QueuedLine& line = *lines_.arrived(index);
    const bool numbered = column_number(options_).has_value();
    for (const char delimiter : table_delimiters) {
      const Fields first = split_fields(line.text, delimiter).value_or(Fields());
      if (first.size() < 2 || first.size() > max_text_bytes) continue;
      if (!numbered && !could_be_row(line, first, delimiter)) continue;
      TableTop top{delimiter, index, {{}, sample_rows(index, delimiter, false)}};
      const auto& rows = top.sample.rows;
      if (!std::ranges::all_of(rows,
                               [&](const Fields& row) { return row.size() == first.size(); }) &&
          !(numbered && !is_title(line)))
        continue;
      if (numbered || first.size() > numbers_in_board(options_.read) || are_beyond_plain_lines(top))
        return top;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool could_be_row(QueuedLine& line, const Fields& fields, char delimiter) const {
    const std::size_t board = numbers_in_board(options_.read);
    if (fields.size() >= board) {
      if (fields.size() == board || contains(line.tidy, "[")) return false;
      const auto cells =
          static_cast<std::size_t>(std::ranges::count_if(fields, detail::is_one_cell));
      return options_.read.layout || (cells >= board && diagrams_.look(line).part != Part::board &&
                                      !moves_.can_read(line.tidy));
    }
    if (delimiter == ' ' || diagrams_.look(line).part == Part::row ||
        diagrams_.look(line).part == Part::row_or_moves)
      return false;
    return !moves_.can_read(line.tidy) ||
           (fields.size() == 2 && fields[0].size() <= 2 && is_digits(fields[1]));
  }

  [[nodiscard]] bool are_beyond_plain_lines(const TableTop& top) const {
    const auto is_beyond = [&](const Fields& row) {
      const auto is_long = [&](const std::string& field) {
        return stones_in(field, options_.read) > 2;
      };
      return !moves_.can_read(as_line(row, top.delimiter)) && std::ranges::any_of(row, is_long);
    };
    return 2 * std::ranges::count_if(top.sample.rows, is_beyond) > std::ssize(top.sample.rows);
  }

  /// With `sure`, it waits for the first.
  std::vector<Fields> sample_rows(std::size_t index, char delimiter, bool sure) {
    std::vector<Fields> rows;
    std::size_t bytes = 0;
    for (const std::size_t end = index + 4 * most_in_sample;
         index < end && rows.size() < most_in_sample && bytes <= most_bytes_ahead;) {
      const QueuedLine* const line =
          sure && rows.empty() ? lines_.needed(index) : lines_.hoped_for(index);
      if (line == nullptr) break;
      bytes += line->text.size();
      if (is_no_row(*line, delimiter) || line->text.size() > max_line_bytes) {
        ++index;
        continue;
      }
      Row row = peek_row(lines_, index, delimiter);
      index += row.lines;
      if (!row.fields.empty() && row.fields.size() <= max_text_bytes)
        rows.push_back(std::move(row.fields));
    }
    return rows;
  }

  LineQueue& lines_;
  const FileOptions& options_;
  const MoveLines& moves_;
  const DiagramFinder& diagrams_;
  std::optional<TableTop> headerless_;
};

}  // namespace

std::optional<TableTop> find_table(LineQueue& lines, const FileOptions& options,
                                   const MoveLines& moves, const DiagramFinder& diagrams) {
  return TableFinder(lines, options, moves, diagrams).find();
}

bool is_no_row(const QueuedLine& line, char delimiter) {
  const std::string_view text = trim(line.text);
  if (text.starts_with("```")) return true;
  if (!line.is_blank()) return contains(text, "--") && trim(text, " |:+-=").empty();
  // An id such as #12, or an empty field before one, does not make a comment.
  const std::size_t mark = text.find('#');
  if (mark == npos) return true;
  const bool prose = mark + 1 == text.size() || !is_digit(text[mark + 1]);
  return mark == 0 && (prose || text.find(delimiter) == npos);
}

}  // namespace claimeven::cli
