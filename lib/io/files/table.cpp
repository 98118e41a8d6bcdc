#include "io/files/table.hpp"

#include <set>

#include "io/files/extent.hpp"
#include "io/files/fields.hpp"
#include "io/text/entry.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {
namespace {

/// Blank, a comment, or Markdown's fence or rule. An id such as #12 begins no comment.
bool is_no_row(std::string_view line) {
  const std::string_view text = trim(line);
  if (!leading_digits(text).empty()) return false;
  if (text.starts_with("```") || (contains(text, "--") && trim(text, " |:+-=").empty()))
    return true;
  if (text.starts_with('#')) return !is_digits(text.substr(1, 1)) && tidy_line(text).empty();
  return !contains(text, "#") && tidy_line(text).empty();
}

struct Row {
  Fields fields;  ///< None if a quote is never closed.
  std::size_t lines = 1;
};

/// A quoted field may run over several lines.
Row peek_row(Lines& lines, std::size_t from, char separator) {
  constexpr std::size_t most_lines = 100;
  std::string text;
  for (std::size_t count = 0; count < most_lines && text.size() <= max_line_bytes; ++count) {
    const Line* const line = lines.peek(from + count);
    if (line == nullptr) break;
    text += (count == 0 ? "" : "\n") + line->text;
    if (count > 0 && !contains(line->text, "\"")) continue;
    if (std::optional<Fields> fields = split_fields(text, separator))
      return {*std::move(fields), count + 1};
  }
  return {};
}

/// pandas numbers the columns that have no names: ",0" and "id,0,1,2,...".
bool are_names(const Fields& fields, const ReadOptions& options) {
  std::size_t counted = 0;
  const bool from_one = std::ranges::find(fields, "0") == fields.end();
  for (const std::string& field : fields) {
    if (field == std::to_string(counted + (from_one ? 1 : 0))) {
      ++counted;
    } else if (meaning_of(field) == Meaning::unknown || is_digits(field)) {
      if (std::ranges::none_of(field, is_letter) || detail::is_missing_value(field) ||
          is_digits(field.substr(0, 3)) || detail::length_of(field, options) > 3)
        return false;
    }
  }
  if (counted > 0)
    return counted > Rules::max_columns ||
           (fields[0].empty() && !from_one && counted + 1 == fields.size());
  return std::any_of(fields.begin() + 1, fields.end(),
                     [](const std::string& field) { return !field.empty(); }) ||
         meaning_of(fields[0]) != Meaning::unknown;
}

/// Whether the rows from `first` on bear out that `names` are their header, and not a title.
bool heads(const Fields& names, char separator, Lines& lines, std::size_t first,
           const FileOptions& options) {
  const std::optional<std::size_t> column = find_column(names, options.column);
  const Line* const line = lines.peek(first);
  if (line == nullptr) return column.has_value();
  const Fields row = peek_row(lines, first, separator).fields;
  const bool matches = row.size() == names.size();
  if (column && !options.column.empty()) return true;
  // Over a diagram, words are a caption.
  const std::size_t board_lines = find_board(lines, first, options).lines;
  const Part part = scan_tidy(tidy_line(line->text), options.read.rules).part;
  const bool is_drawn = board_lines > 0 || part == Part::frame || part == Part::labels;
  if (is_drawn && !(matches && (column || board_lines == 1))) return false;
  if (separator != ' ') return matches || column;
  if (!matches) return false;
  const auto has = [&](Meaning meaning) {
    return std::ranges::find(names, meaning, meaning_of) != names.end();
  };
  if (has(Meaning::identity) || (!has(Meaning::unknown) && (!column || column == 0U))) return true;
  // "Best moves" above "4453 2" is a title.
  constexpr std::size_t sample = 32;
  std::set<std::size_t> with_games;
  for (std::size_t at = first; at < first + sample && lines.peek(at, Wait::no) != nullptr; ++at) {
    const Fields fields = split_fields(lines.peek(at)->text, ' ').value_or(Fields());
    for (std::size_t index = 0; index < std::min(fields.size(), names.size()); ++index) {
      if (detail::length_of(fields[index], options.read) > 2) with_games.insert(index);
    }
  }
  return column && with_games == std::set{*column};
}

/// Titles may begin with a year. "Ann,4453" is a row.
bool is_title(const std::string& line, const ReadOptions& options) {
  const auto holds_game = [&](char separator) {
    const auto is_game = [&](const std::string& field) {
      return !contains(field, "0") && is_digits(field) && detail::length_of(field, options) > 2;
    };
    return std::ranges::any_of(split_fields(line, separator).value_or(Fields()), is_game);
  };
  const std::string_view words = std::string_view(line).substr(
      line.starts_with("20") && line.size() > 4 && contains(" -/", line.substr(4, 1))
          ? std::min(line.size(), line.find(' '))
          : 0);
  return is_prose(words, options) && !scan_tidy(line, options.rules).has_cells() &&
         std::ranges::none_of(separators.substr(0, 4), holds_game);
}

struct Header {
  std::size_t at;
  char separator;
  Fields names;
};

std::optional<Header> header_at(Lines& lines, std::size_t at, const FileOptions& options) {
  const std::string& line = lines.peek(at)->text;
  if (line.size() > 8 * max_text_bytes || scan_tidy(line, options.read.rules).has_cells())
    return std::nullopt;
  // NumPy writes a header as a comment.
  const bool commented = line.starts_with("# ");
  std::optional<Header> best;
  for (const char separator : separators) {
    Fields names = split_fields(std::string_view(line).substr(commented ? 2 : 0), separator)
                       .value_or(Fields());
    // A printed data frame has no name for its index, and aligns the other names to the right.
    if (separator == ' ' && line.starts_with("  ") && find_column(names, options.column)) {
      const Line* const below = lines.peek(at + 1);
      if (below != nullptr && below->text.size() == line.size() &&
          peek_row(lines, at + 1, ' ').fields.size() == names.size() + 1)
        names.emplace(names.begin());
    }
    const bool asked = !names.empty() && !options.column.empty() && !is_digits(options.column) &&
                       find_column(names, options.column);
    if (names.size() < (asked ? 1U : 2U) || (!asked && !are_names(names, options.read))) continue;
    if (commented && !asked &&
        (!find_column(names, "") || std::ranges::count(names, Meaning::unknown, meaning_of) > 0))
      continue;
    if (!best ||
        (names.size() > best->names.size() && (separator != ' ' || best->names.size() == 1)))
      best = {at, separator, std::move(names)};
  }
  // "d,d,e,c" is a game, unless it stands over longer ones, as "a,b" may.
  if (best && !find_column(best->names, options.column) && detail::length_of(line, options.read)) {
    const auto is_long = [](const std::string& field) {
      return field.size() > 1 && is_digit(field[0]);
    };
    if (best->separator == ' ' || lines.peek(at + 1, Wait::briefly) == nullptr ||
        std::ranges::none_of(peek_row(lines, at + 1, best->separator).fields, is_long))
      return std::nullopt;
  }
  return best;
}

}  // namespace

std::optional<std::size_t> find_column(const Fields& names, const std::string& column) {
  auto found = column.empty() ? std::ranges::find(names, Meaning::position, meaning_of)
                              : std::ranges::find(names, column);
  if (const std::string plain = plain_name(column);
      found == names.end() && !plain.empty() && !contains(column, ".") &&
      std::ranges::count(names, plain, plain_name) == 1) {
    found = std::ranges::find(names, plain, plain_name);
  }
  return found == names.end() ? std::nullopt : std::optional<std::size_t>(found - names.begin());
}

std::optional<TableRows> TableRows::find(Lines& lines, const FileOptions& options) {
  constexpr std::size_t most_titles = 64;
  std::optional<Header> header;
  std::size_t at = 0;
  const Line* line = nullptr;
  for (; at < most_titles && (line = lines.peek(at)) != nullptr && !line->is_cut; ++at) {
    std::optional<Header> here = header_at(lines, at, options);
    const bool is_firm = header && header->separator != ' ';
    const bool told = is_firm && find_column(header->names, options.column);
    const bool is_row =
        header && peek_row(lines, at, header->separator).fields.size() == header->names.size();
    // Under a header, a row of words may look like one too.
    if (here && is_firm && here->separator != header->separator &&
        (is_row || here->separator == ' '))
      here.reset();
    if (here && (!told || find_column(here->names, options.column))) {
      header = std::move(here);
    } else if (!is_no_row(line->text)) {
      if (told || is_row || !is_title(tidy_line(line->text), options.read)) break;
      header.reset();
    }
  }
  if (header && heads(header->names, header->separator, lines, at, options)) {
    const std::size_t width = header->names.size();
    return TableRows(options, width == 1 ? '\t' : header->separator, lines.peek(header->at)->number,
                     std::move(header->names), width);
  }
  if (options.column.empty() || line == nullptr || line->is_cut) return std::nullopt;
  const auto splits = [&](char separator) {
    return peek_row(lines, at, separator).fields.size() > 1;
  };
  const char separator = *std::find_if(separators.begin(), separators.end() - 1, splits);
  return TableRows(options, separator, line->number, {},
                   peek_row(lines, at, separator).fields.size());
}

std::optional<Piece> TableRows::next(Lines& lines) {
  while (lines.in_part()) {
    const Line& line = *lines.peek(0);
    const std::size_t number = line.number;
    const bool is_skipped = line.is_rest || (!line.is_cut && is_no_row(line.text)) ||
                            (number == first_line_ && !names_.empty());
    const bool is_cut = line.is_cut;
    Row row = is_skipped || is_cut || number < first_line_ ? Row() : peek_row(lines, 0, separator_);
    lines.skip(row.lines);
    if (is_skipped) continue;
    if (is_cut) return overlong(number);
    if (number < first_line_) return Piece{.kind = Piece::Kind::title, .line = number};
    if (row.fields.empty()) return bad_piece(number, "a quote is never closed");
    if (is_digit(row.fields[0][0]) || names_.empty()) return to_row(number, std::move(row.fields));
    if (io::is_total(row.fields[0])) {
      return Piece{.kind = Piece::Kind::title, .line = number};
    }
    const bool is_header =
        row.fields == names_ || (column_ && find_column(row.fields, names_[*column_]) &&
                                 are_names(row.fields, options_->read));
    if (!is_header) return to_row(number, std::move(row.fields));
    order_ = std::move(row.fields);
    width_ = order_.size();
  }
  return std::nullopt;
}

Piece TableRows::to_row(std::size_t line, Fields fields) const {
  // A spreadsheet pads rows and headers with empty fields.
  std::size_t width = width_;
  while (width > 1 && !order_.empty() && order_[width - 1].empty()) --width;
  while (fields.size() > width && (fields.back().empty() || fields.back().starts_with('#')))
    fields.pop_back();
  // Blanks cannot show which field is missing, and too many fields may have moved the column.
  const bool is_first = options_->column == "1";
  const bool is_off =
      fields.size() > width || (fields.size() < width && separator_ == ' ' && !is_first);
  if (is_off && !(fields[0].size() > 2 && is_digits(fields[0]) &&
                  (is_first || find_column(order_, options_->column) == 0U))) {
    return bad_piece(line, "the row has " + std::to_string(fields.size()) + " fields, not " +
                               std::to_string(width));
  }
  Piece row{.kind = Piece::Kind::row, .line = line};
  if (order_ == names_) {
    row.fields = std::move(fields);
    return row;
  }
  for (const std::string& name : names_) {
    const std::optional<std::size_t> at = name.empty() ? std::nullopt : find_column(order_, name);
    row.fields.push_back(at && *at < fields.size() ? fields[*at] : "");
  }
  return row;
}

}  // namespace claimeven::cli
