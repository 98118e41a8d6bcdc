#include "table_reader.hpp"

#include "column_names.hpp"
#include "score_column.hpp"
#include "strings.hpp"

namespace claimeven::cli {

TableReader::TableReader(LineQueue& lines, const TableTop& top, const FileOptions& options,
                         MoveLines& moves, Complaints& complaints)
    : lines_(lines),
      options_(options),
      moves_(moves),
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
  try {
    columns_ = choose_columns(sample, options_);
    failure_.clear();
    if (columns_.guessed) {
      complaints_.note(line, "the positions are taken from column " +
                                 describe_column(names_, columns_.first) +
                                 "; for another, use --column");
    }
  } catch (const ParseError& error) {
    failure_ = error.what();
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

std::optional<Entry> TableReader::take_row() {
  if (is_no_row(*lines_.arrived(0), delimiter_)) {
    lines_.drop(1);
    return std::nullopt;
  }
  auto [fields, count] = peek_row(lines_, 0, delimiter_);
  const QueuedLine line = std::move(*lines_.arrived(0));
  lines_.drop(count);
  if (fields.empty()) refuse("a quote is never closed");
  if (fields == names_) return std::nullopt;
  if (is_header(fields)) {
    complaints_.note(line.number, "read as the header of another table");
    begin_table(line.number, {fields, {}});
    return std::nullopt;
  }
  if (names_summary(fields[0])) {
    complaints_.note(line.number, "skipped as a summary");
    return std::nullopt;
  }
  if (!failure_.empty()) refuse(failure_);

  while (fields.size() > width_ && (fields.back().empty() || fields.back().starts_with('#')))
    fields.pop_back();
  // Blanks cannot show which field is missing, and too many fields may have moved the column.
  const bool uneven = fields.size() > width_ || (fields.size() < width_ && delimiter_ == ' ');
  const bool leads = columns_.first == 0 && columns_.count == 1 && count == 1;
  if (leads && (uneven || fields.size() < std::min<std::size_t>(width_, 2))) {
    if (fields[0].size() > 2 && is_digits(fields[0])) return read_entry(fields[0], options_.read);
    // Where moves stand apart, the last of them might be the next column's value.
    if (fields.size() == 1 || width_ == 1 ||
        split_off_scores(line.tidy, options_.read).kind == SplitLine::Kind::moves_and_scores) {
      return moves_.read(line.number, line.tidy);
    }
  }
  if (uneven) {
    refuse("the row has " + std::to_string(fields.size()) + " fields, not " +
           std::to_string(width_));
  }
  return read_columns(names_, fields, columns_, options_.read);
}

}  // namespace claimeven::cli
