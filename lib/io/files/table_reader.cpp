#include "io/files/table_reader.hpp"

#include "io/files/column_names.hpp"
#include "io/files/strings.hpp"

namespace claimeven::cli {

namespace {

/// Drops empty fields and a comment from the end, down to `width`.
void trim_end(Fields& fields, std::size_t width) {
  while (fields.size() > width && (fields.back().empty() || fields.back().starts_with('#')))
    fields.pop_back();
}

}  // namespace

TableReader::TableReader(LineQueue& lines, const TableTop& top, const FileOptions& options,
                         Complaints& complaints)
    : lines_(lines),
      options_(options),

      complaints_(complaints),
      delimiter_(top.delimiter) {
  for (std::size_t index = 0; index < top.title_lines; ++index) {
    const QueuedLine& line = *lines.arrived(index);
    if (!is_no_row(line, '\n')) complaints.note(line.number, "skipped as a heading");
  }
  begin_table(lines.arrived(top.title_lines)->number, top.sample);
  lines.drop(top.title_lines + (names_.empty() ? 0 : 1));
}

void TableReader::begin_table(std::size_t line, const Sample& sample) {
  names_ = sample.names;
  width_ = names_.empty() && !sample.rows.empty() ? sample.rows[0].size() : names_.size();
  // A spreadsheet pads "moves,score" with columns that have no names.
  if (names_.size() > 2 && names_positions({names_[0]}, options_.column) &&
      std::count(names_.begin() + 2, names_.end(), "") == std::ssize(names_) - 2)
    width_ = 2;
  try {
    columns_ = choose_columns(sample, options_);
    failure_.reset();
    if (columns_.guessed) {
      complaints_.note(line, "the positions are taken from column " +
                                 describe_column(names_, columns_.first) +
                                 "; for another, use --column");
    }
  } catch (const ParseError& error) {
    failure_ = error;
  }
}

bool TableReader::is_header(const Fields& fields) const {
  const auto is_name = [](const std::string& field) {
    return field.empty() || (is_letter(field[0]) && !detail::is_missing_value(field));
  };
  return std::ranges::all_of(fields, is_name) && names_positions(fields, options_.column) &&
         (columns_.first >= fields.size() || !stones_in(fields[columns_.first], options_.read) ||
          meaning_of(fields[columns_.first]) != Meaning::unknown);
}

bool TableReader::is_row(const QueuedLine& line) const {
  const bool leads =
      columns_.first == 0 && columns_.count == 1 && width_ > 1 && options_.column.empty();
  std::optional<Fields> fields = leads ? split_fields(line.text, delimiter_) : std::nullopt;
  if (!fields) return true;
  if (!failure_) trim_end(*fields, 0);
  if (fields->size() < 2 || contains(fields->front(), "[") != contains(fields->front(), "]"))
    return false;
  // As in "4,5;2", where another delimiter sets off the score.
  if (!failure_ && fields->size() == 2 && fields->front().size() == 1 &&
      fields->back().find_first_of(",;\t|") <= 2)
    return false;
  if (failure_ || fields->size() == 2 || names_.empty() || width_ != 2) return true;
  if (fields->front().size() > 2 && is_digits(fields->front())) return true;
  // In "4,4,5,3,2" the last may be a move or the score.
  const auto is_move = [](const std::string& field) {
    return field.size() == 1 && is_digit(field[0]);
  };
  return delimiter_ != ' ' && std::ranges::all_of(*fields, is_move);
}

std::optional<Entry> TableReader::take_row() {
  if (is_no_row(*lines_.arrived(0), delimiter_)) {
    lines_.drop(1);
    return std::nullopt;
  }
  auto [fields, count] = peek_row(lines_, 0, delimiter_);
  const std::size_t line = lines_.arrived(0)->number;
  lines_.drop(count);
  if (fields.empty()) refuse("a quote is never closed");
  if (fields == names_) return std::nullopt;
  if (is_header(fields)) {
    complaints_.note(line, "read as the header of another table");
    begin_table(line, {fields, {}});
    return std::nullopt;
  }
  if (names_summary(fields[0])) {
    complaints_.note(line, "skipped as a summary");
    return std::nullopt;
  }
  if (failure_) throw ParseError(*failure_);

  trim_end(fields, width_);
  // Blanks cannot show which field is missing, and too many fields may have moved the column.
  const bool uneven = fields.size() > width_ || (fields.size() < width_ && delimiter_ == ' ');
  const bool whole_game = columns_.first == 0 && fields[0].size() > 2 && is_digits(fields[0]);
  if (uneven && !whole_game) {
    refuse("the row has " + std::to_string(fields.size()) + " fields, not " +
           std::to_string(width_));
  }
  return read_columns(names_, fields, columns_, options_.read);
}

}  // namespace claimeven::cli
