#include "io/files/survey.hpp"

#include <functional>

#include "io/files/fields.hpp"
#include "io/files/table.hpp"
#include "io/text/diagram.hpp"
#include "io/text/entry.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {
namespace {

using Places = std::vector<std::size_t>;

constexpr std::size_t enough_rows = 10'000;
constexpr std::size_t rows_in_sample = 32;

/// Beyond these, columns are found only by their names.
constexpr std::size_t most_columns_tried = 512;

/// Fewer moves than this may as well be an id or a count.
constexpr int unmistakable = 8;

bool is_signed(std::string_view field) {
  return field.size() > 1 && (field[0] == '-' || field[0] == '+') && is_digit(field[1]);
}

std::string column_name(const Fields& names, std::size_t at) {
  return at < names.size() && !names[at].empty() ? quoted_name(names[at]) : std::to_string(at + 1);
}

std::string listed(const Fields& names, const Places& places) {
  constexpr std::size_t most = 8;
  std::string text;
  for (std::size_t index = 0; index < std::min(places.size(), most); ++index) {
    text += (index == 0                   ? ""
             : index + 1 == places.size() ? " and "
                                          : ", ") +
            column_name(names, places[index]);
  }
  return places.size() > most ? text + " and more" : text;
}

template <class Holds>
Places where(std::size_t end, const Holds& holds) {
  Places places;
  for (std::size_t at = 0; at < end; ++at) {
    if (holds(at)) places.push_back(at);
  }
  return places;
}

[[noreturn]] void refuse_column(const std::string& cause) {
  refuse_text(cause, Remedy{"name the column with", Remedy::Option::column});
}

Meaning meaning_at(const Fields& names, std::size_t at) {
  return at < names.size() ? meaning_of(names[at]) : Meaning::unknown;
}

}  // namespace

void ColumnSurvey::add(const Fields& row, const ReadOptions& options) {
  if (++rows_ <= rows_in_sample) sample_.push_back(row);
  columns_.resize(std::max(columns_.size(), row.size()));
  for (std::size_t at = 0; at < std::min(row.size(), most_columns_tried); ++at) {
    Column& column = columns_[at];
    const std::string field = plain_field(row[at]);
    if (field.empty() || field.size() > max_text_bytes || detail::is_missing_value(field)) continue;
    ++column.values;
    if (is_digits(field)) ++column.numbers;
    column.has_sign = column.has_sign || is_signed(field);
    if (is_score(field, options.rules)) ++column.scores;
    if (field.size() < 40 &&
        detail::mark_of(detail::lowered(detail::plain_characters(field))) != detail::Mark::unknown)
      ++column.cells;
    // A field that is no position takes long to refuse.
    if (is_signed(field) || (rows_ > rows_in_sample && column.positions == 0)) continue;
    const std::optional<int> length = detail::length_of(field, options);
    if (length) ++column.positions;
    if (length == 0) column.longest = std::max(column.longest, unmistakable);
    column.longest = std::max(
        column.longest, length.value_or(is_digits(field) ? static_cast<int>(field.size()) : 0));
  }
}

/// An id or a result beside the cells may look like one more.
Places ColumnSurvey::where_cells_begin(const Fields& names, const FileOptions& options) const {
  const std::size_t size = detail::size_of(options.read);
  Places starts =
      where(columns_.size() + 1 - std::min(size, columns_.size() + 1), [&](std::size_t first) {
        return std::ranges::all_of(
            std::span(columns_).subspan(first, size),
            [](const Column& column) { return 2 * column.cells > column.values; });
      });
  const auto narrow = [&](const auto& keeps) {
    if (starts.size() > 1 && std::ranges::any_of(starts, keeps))
      std::erase_if(starts, std::not_fn(keeps));
  };
  narrow([&](std::size_t first) {
    return meaning_at(names, first) == Meaning::unknown &&
           meaning_at(names, first + size - 1) == Meaning::unknown;
  });
  narrow([&](std::size_t first) {
    const auto reads = [&](const Fields& fields) {
      try {
        Piece row{.kind = Piece::Kind::row, .fields = fields};
        Form{.column = first, .columns = size}.extract(row, options);
        return detail::is_position(row.text, options.read);
      } catch (const Error&) {
        return false;
      }
    };
    return 2 * std::ranges::count_if(sample_, reads) > std::ssize(sample_);
  });
  return starts;
}

Places ColumnSurvey::by_values(const Fields& names, const Rules& rules) const {
  const auto holds = [&](std::size_t at) {
    return columns_[at].positions > 0 && 2 * columns_[at].positions >= columns_[at].values;
  };
  const auto is_open = [&](std::size_t at) { return meaning_at(names, at) == Meaning::unknown; };
  const auto is_long = [&](std::size_t at) { return columns_[at].longest >= unmistakable; };
  const auto has_scores = [&](std::size_t at) {
    return columns_[at].scores == columns_[at].values;
  };
  const std::size_t width = columns_.size();

  Places found = where(names.size(),
                       [&](std::size_t at) { return meaning_of(names[at]) == Meaning::position; });
  if (!found.empty()) {
    const auto is_idle = [&](std::size_t at) { return at >= width || !holds(at); };
    if (!std::ranges::all_of(found, is_idle)) std::erase_if(found, is_idle);
    // A column called "moves" may only count them.
    if (found.size() == 1 && found[0] < width && columns_[found[0]].longest <= 2) {
      std::ranges::copy(
          where(width, [&](std::size_t at) { return is_open(at) && holds(at) && is_long(at); }),
          std::back_inserter(found));
    }
    return found;
  }
  const bool leads =
      names.empty() && width > 1 && holds(0) && (columns_[0].longest > 2 || columns_[1].has_sign);
  // Other small numbers than those that solve prints may be short games. With --stats, two counts
  // follow.
  const bool is_own = leads && is_own_width(width, rules);
  const bool has_counts =
      is_own && is_own_width(width - 2, rules) && !is_long(width - 1) &&
      columns_[width - 1].numbers == rows_ &&
      where(width - 2, [&](std::size_t at) { return at > 0 && !has_scores(at); }).empty();
  found = where(has_counts ? 1 : width, [&](std::size_t at) {
    return is_open(at) && !(is_own && at > 0 && has_scores(at)) &&
           (holds(at) || (is_long(at) && leads && !is_long(0)));
  });
  if (found.size() == 1 && !is_long(found[0]) && !(leads && found[0] == 0)) found.clear();
  return found;
}

Form ColumnSurvey::choose(const Fields& names, const FileOptions& options) const {
  const std::size_t size = detail::size_of(options.read);
  Places found = where_cells_begin(names, options);
  bool has_cells = !found.empty();
  if (!options.column.empty()) {
    const std::size_t width = std::max(names.size(), columns_.size());
    std::optional<std::size_t> column = find_column(names, options.column);
    if (!column && is_digits(options.column) && options.column.size() < 6)
      column = std::stoul(options.column) - 1;
    if (!column || *column >= width ||
        (*column < names.size() && names[*column] == options.column &&
         std::ranges::count(names, options.column) > 1)) {
      refuse_column(
          (column && *column < width ? "there is more than one column " : "there is no column ") +
          quoted_name(options.column) + " among " +
          listed(names, where(width, [](std::size_t) { return true; })));
    }
    has_cells = options.read.layout && *column + size <= width &&
                columns_[*column].cells > columns_[*column].positions;
    found = {*column};
  } else if (!has_cells || (find_column(names, "") && !options.read.layout)) {
    has_cells = false;
    found = by_values(names, options.read.rules);
  } else if (!options.read.layout) {
    refuse_text("each cell of the board has a column",
                Remedy{"give their order with", Remedy::Option::layout});
  }
  if (found.size() > 1)
    refuse_column("the position could be in each of the columns " + listed(names, found));
  if (found.empty()) {
    const auto nested =
        std::ranges::find_if(names, [](const std::string& name) { return name.ends_with("[]"); });
    if (nested != names.end()) {
      refuse_text("no key holds a position, and the objects within " +
                      quoted_name(nested->substr(0, nested->size() - 2)) + " are not read",
                  Remedy{"give each position an object of its own, one a line"});
    }
    refuse_column("no column is shown to hold positions, by its name or by its values");
  }
  Form form{
      .column = found[0], .columns = has_cells ? size : 1, .name = column_name(names, found[0])};
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (const auto caption = caption_for(names[at])) form.turns.emplace_back(at, *caption);
  }
  return form;
}

void Survey::add(const Piece& piece) {
  if (piece.kind == Piece::Kind::row) named_.add(piece.fields, options_.read);
  const bool at_top = whole_ == 0 && by_separator_.empty();
  if (piece.kind == Piece::Kind::title && at_top) title_ = piece;
  if (piece.kind == Piece::Kind::position) has_long_ = has_boards_ = true;
  if (piece.kind == Piece::Kind::position || options_.kind == FileKind::lines) ++whole_;
  if (piece.kind != Piece::Kind::line || options_.kind == FileKind::lines) return;
  if (at_top) title_touches_ = title_.line + 1 == piece.line;
  const std::string& line = piece.text;
  has_long_ =
      has_long_ || !is_digits(line) || detail::length_of(line, options_.read) >= unmistakable;
  const Shape shape = shape_of(line, options_.read.rules);
  if (shape == Shape::apart) {
    const auto begins_move = [&](std::size_t at) {
      return is_digit(line[at]) && (at == 0 || !is_digit(line[at - 1]));
    };
    ++apart_[where(line.size(), begins_move).size()];
  }
  if (options_.kind != FileKind::table && is_whole(line, shape)) {
    ++whole_;
  } else {
    add_fields(line, options_.kind == FileKind::table || shape != Shape::ambiguous);
  }
}

bool Survey::is_whole(const std::string& line, Shape shape) const {
  // A spreadsheet's column may have empty ones to its left.
  if (shape == Shape::lone) return line.find_first_of(",;") != 0;
  if (shape != Shape::other) return shape == Shape::apart;
  // Refusing a row as a whole takes long, so that is spared once the file is a table.
  if (rows_ >= rows_in_sample && whole_ <= rows_) return false;
  const std::optional<int> length = detail::length_of(line, options_.read);
  return length && (length != options_.read.rules.cells() || contains(line, "["));
}

/// A row has a game of its own in some field, or a signed score, or a field for each cell.
void Survey::add_fields(const std::string& line, bool may_be_row) {
  const auto is_game = [&](const std::string& field) {
    const int length = is_signed(field) ? 1 : detail::length_of(field, options_.read).value_or(1);
    return length == 0 || length > 2;
  };
  std::string unquoted;
  for (bool in_quotes = false; const char byte : line) {
    in_quotes = in_quotes != (byte == '"');
    if (!in_quotes) unquoted += byte;
  }
  std::optional<std::pair<char, Fields>> split;
  for (const char separator : separators) {
    if (unquoted.find(separator) == npos) continue;
    Fields fields = split_fields(line, separator).value_or(Fields());
    while (!fields.empty() && fields.back().empty()) fields.pop_back();
    if (fields.size() < 2) continue;
    const bool scored = is_signed(fields[1]) || is_signed(fields.back());
    if (may_be_row && (scored || options_.kind == FileKind::table ||
                       std::ssize(fields) > options_.read.rules.cells() ||
                       std::ranges::any_of(fields, is_game))) {
      ++widths_[{separator, fields.size()}];
      ++rows_;
      if (is_own_output(fields, options_.read.rules)) ++scored_;
      return by_separator_[separator].add(fields, options_.read);
    }
    if (!split) split.emplace(separator, std::move(fields));
  }
  if (split) by_separator_[split->first].add(split->second, options_.read);
}

bool Survey::is_complete() const {
  return named_.rows() >= (options_.column.empty() ? enough_rows : rows_in_sample) ||
         rows_ + whole_ >= enough_rows;
}

Form Survey::settle(const Fields& names) const {
  try {
    return named_.rows() > 0 ? named_.choose(names, options_) : settle_lines();
  } catch (const Error& error) {
    return {.doubt = error};
  }
}

Form Survey::settle_lines() const {
  // One word above short numbers is the name of a column.
  const Meaning title = title_.text.empty() ? Meaning::position : meaning_of(title_.text);
  const bool is_word = title_touches_ && trim(title_.text, " \t,;").find_first_of(" :") == npos;
  const bool is_name =
      title == Meaning::identity || title == Meaning::measure || (is_word && !has_long_);
  if (!options_.kind && title != Meaning::position && is_name) {
    refuse_text(
        "the column is called " + quoted_name(title_.text) + ", so it may hold no positions",
        Remedy{"if it does, use", Remedy::Option::form, {"lines"}});
  }
  if (rows_ == 0)
    return {.pairs = options_.kind == FileKind::lines || !apart_.empty() ? Pairs::moves
                                                                         : Pairs::unknown};
  const auto [separator, width] =
      std::ranges::max_element(widths_, {}, [](const auto& one) { return one.second; })->first;
  // A game with as many moves apart as the rows have fields may be a row too.
  const std::size_t proofs =
      whole_ - (apart_.contains(width) ? std::min(whole_, apart_.at(width)) : 0);
  if (has_boards_ || detail::are_slips(rows_, proofs))
    return {.pairs = scored_ == rows_ && apart_.empty() ? Pairs::scored : Pairs::unknown};
  Form form = by_separator_.at(separator).choose({}, options_);
  form.separator = separator;
  form.width = width;
  return form;
}

}  // namespace claimeven::cli
