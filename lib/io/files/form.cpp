#include "io/files/form.hpp"

#include "io/files/fields.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {

Shape shape_of(std::string_view line, const Rules& rules) {
  constexpr std::string_view gaps = " \t,;|\"'";
  if (is_digits(line)) return Shape::lone;
  line = trim(line, gaps);
  if (std::ranges::none_of(line.substr(leading_digits(line).size()), one_of(separators)))
    return Shape::lone;
  std::size_t groups = 0;
  std::size_t pairs = 0;
  std::string_view first_gap;
  bool is_even =
      true;  // Else an empty column, a tab or a quote may set a value off from the moves.
  for (; !line.empty(); ++groups) {
    const std::string_view group = leading_digits(line);
    if (group.size() > 2 || group.empty()) return Shape::other;
    if (group.size() == 2 &&
        (rules.columns() <= 9 || std::stoi(std::string(group)) > rules.columns()))
      ++pairs;
    line.remove_prefix(group.size());
    const std::string_view gap = line.substr(0, line.find_first_not_of(gaps));
    if (groups == 0) first_gap = trim(gap, " ");
    is_even = is_even && (gap.empty() || trim(gap, " ") == first_gap);
    line.remove_prefix(gap.size());
  }
  if (groups == 2) return Shape::ambiguous;
  if (!is_even || first_gap.size() > 1 || first_gap == "\"" || first_gap == "'")
    return Shape::other;
  return pairs == 0 || (pairs + 1 >= groups && groups > 4) ? Shape::apart : Shape::ambiguous;
}

bool is_own_width(std::size_t width, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  return width == 2 || width == 4 || width == columns + 1 || width == columns + 3;
}

bool is_own_output(const Fields& fields, const Rules& rules) {
  const auto is_value = [&](const std::string& field) {
    return is_score(field, rules) || is_digits(field);
  };
  return is_own_width(fields.size(), rules) &&
         std::ranges::none_of(fields[0], one_of(separators)) && is_score(fields[1], rules) &&
         std::all_of(fields.begin() + 1, fields.end(), is_value);
}

bool Form::split(Piece& line, const Rules& rules) const {
  const bool leads = column == 0 && columns == 1;
  // The usual lines of a large file, which need no fields.
  const std::size_t run = leading_digits(line.text).size();
  if (leads &&
      (run == line.text.size() || (run > 2 && separator != 0 && line.text[run] == separator))) {
    line.text.resize(run);
    return false;
  }
  const Shape shape = shape_of(line.text, rules);
  const bool is_whole =
      separator != 0
          ? shape == Shape::lone && column == 0 && !line.text.starts_with(separator)
          : shape != Shape::other && (shape != Shape::ambiguous || pairs == Pairs::moves);
  if (is_whole) return false;
  const char own =
      separator != 0 ? separator : *std::ranges::find_if(line.text, one_of(separators));
  Fields& fields = line.fields = split_fields(line.text, own).value_or(Fields{line.text});
  while (fields.size() > width && fields.back().empty()) fields.pop_back();
  if (separator == 0) {
    // Among games, a line may go on with what solve prints.
    if (is_own_output(fields, rules) && ((pairs == Pairs::scored && shape == Shape::ambiguous) ||
                                         fields[0].size() > 2 || fields[1][0] < '0'))
      return true;
    if (shape == Shape::other) return false;
    refuse_text(
        "this may be a game, or the row of a table",
        Remedy{"for a table, use --column; for games, use", Remedy::Option::form, {"lines"}});
  }
  const bool is_scored = fields.size() > 1 && is_score(fields[1], rules);
  // A short first field may be the first of a game's moves, or an id.
  if (leads ? fields[0].size() <= 2 && !(is_scored && fields.size() == width)
            : fields.size() != width) {
    refuse_text("the other lines are rows of " + std::to_string(width) +
                " fields, with the position in column " + name + ", and this is not");
  }
  return true;
}

void Form::extract(Piece& piece, const FileOptions& options) const {
  const bool is_line = piece.kind == Piece::Kind::line;
  if (doubt && (is_line || piece.kind == Piece::Kind::row)) throw Error(*doubt);
  if (options.read.numbering == Numbering::zero_based && columns == 1 &&
      column < piece.is_number.size() && piece.is_number[column])
    detail::refuse_lost_zeros();
  if (is_line ? !split(piece, options.read.rules) : piece.kind != Piece::Kind::row) return;
  piece.text.clear();
  piece.fields.resize(std::max(piece.fields.size(), column + columns));
  for (std::size_t at = column; at < column + columns; ++at) {
    const std::string& field = piece.fields[at];
    if (trim(field, " \t\n").empty() || (columns > 1 && detail::is_missing_value(field))) {
      refuse_text(columns > 1
                      ? "cell " + std::to_string(at - column + 1) + " has no value"
                      : "column " + name + " has no value; write start for the empty board");
    }
    piece.text += columns > 1 ? field + ' ' : plain_field(field);
  }
  for (const auto& [at, caption] : turns) {
    if (at < piece.fields.size() && !detail::is_missing_value(piece.fields[at]))
      piece.captions += caption + piece.fields[at].substr(0, 40) + '\n';
  }
}

}  // namespace claimeven::cli
