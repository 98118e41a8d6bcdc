#include "io/files/form.hpp"

#include "io/files/fields.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {

Shape shape_of(std::string_view line, const Rules& rules) {
  constexpr std::string_view gaps = " \t,;|\"'";
  if (is_digits(line)) return Shape::lone;
  line = trim(line, gaps);
  if (line.find_first_of(separators) == npos) return Shape::lone;
  std::size_t groups = 0;
  std::size_t pairs = 0;
  std::string_view first_gap;
  bool is_even =
      true;  // Else an empty column, a tab or a quote may set a value off from the moves.
  for (; !line.empty(); ++groups) {
    const std::string_view group = line.substr(0, line.find_first_of(gaps));
    if (group.size() > 2 || !is_digits(group)) return Shape::other;
    if (group.size() == 2 &&
        (rules.columns() <= 9 || std::stoi(std::string(group)) > rules.columns()))
      ++pairs;
    line.remove_prefix(group.size());
    const std::string_view gap = line.substr(0, line.find_first_not_of(gaps));
    if (groups == 0) first_gap = trim(gap, " ");
    is_even = is_even && (gap.empty() || (trim(gap, " ") == first_gap && first_gap.size() <= 1));
    line.remove_prefix(gap.size());
  }
  if (groups == 2) return Shape::ambiguous;
  if (!is_even) return Shape::other;
  return pairs == 0 || (pairs + 1 >= groups && groups > 4) ? Shape::apart : Shape::ambiguous;
}

void Form::extract(Piece& piece, const FileOptions& options) const {
  const Rules& rules = options.read.rules;
  if (piece.kind == Piece::Kind::line || piece.kind == Piece::Kind::row) {
    if (doubt) throw Error(*doubt);
  }
  if (piece.kind == Piece::Kind::line) {
    const Shape shape = shape_of(piece.text, rules);
    if (separator == 0 && shape == Shape::ambiguous && !takes_pairs) {
      refuse_text(
          "this may be a game, or the row of a table",
          Remedy{"for a table, use --column; for games, use", Remedy::Option::form, {"lines"}});
    }
    if (separator == 0 ||
        (shape == Shape::lone && column == 0 && !piece.text.starts_with(separator)))
      return;
    piece.fields = split_fields(piece.text, separator).value_or(Fields{piece.text});
    while (piece.fields.size() > width && piece.fields.back().empty()) piece.fields.pop_back();
    // A short first field may be the first of a game's moves, or an id.
    const bool is_scored = piece.fields.size() == width && is_score(piece.fields[1], rules);
    if (column == 0 && columns == 1 ? piece.fields[0].size() <= 2 && !is_scored
                                    : piece.fields.size() != width) {
      refuse_text("the other lines are rows of " + std::to_string(width) +
                  " fields, with the position in column " + name + ", and this is not");
    }
  } else if (piece.kind != Piece::Kind::row) {
    if (options.read.numbering == Numbering::zero_based && piece.is_number == std::vector{true})
      detail::refuse_lost_zeros();
    return;
  }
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
  if (options.read.numbering == Numbering::zero_based && columns == 1 &&
      column < piece.is_number.size() && piece.is_number[column])
    detail::refuse_lost_zeros();
  for (const auto& [at, caption] : turns) {
    if (at < piece.fields.size() && !detail::is_missing_value(piece.fields[at]))
      piece.captions += caption + piece.fields[at].substr(0, 40) + '\n';
  }
}

}  // namespace claimeven::cli
