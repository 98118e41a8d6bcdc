#include "io/files/columns.hpp"

#include <functional>
#include <numeric>

#include "io/files/column_names.hpp"
#include "io/files/complaints.hpp"
#include "io/files/score_column.hpp"
#include "io/files/strings.hpp"
#include "notation/saved_numbers.hpp"

namespace claimeven::cli {
namespace {

/// Beyond these, columns are found only by their names.
constexpr std::size_t most_columns_tried = 512;

const std::string& field_at(const Fields& row, std::size_t column) {
  static const std::string none;
  return column < row.size() ? row[column] : none;
}

/// A number as a spreadsheet shows it: "2,416,615,552", "4.453.445", "4 453" or "4453,0".
std::string without_number_format(std::string field) {
  if (field.size() > 4 && field.ends_with(",0") && is_digits(field.substr(0, field.size() - 2))) {
    field[field.size() - 2] = '.';
  }
  const std::size_t first = field.find_first_of(std::ranges::count(field, '.') > 1 ? "." : ", ");
  if (first == 0 || first > 3 || (field.size() - first) % 4 != 0) return field;
  std::string digits;
  for (std::size_t at = 0; at < field.size(); ++at) {
    const bool separates = at >= first && (at - first) % 4 == 0;
    if (separates ? field[at] != field[first] : !is_digit(field[at])) return field;
    if (!separates) digits += field[at];
  }
  return digits;
}

std::string text_of(const Fields& names, const Fields& row, const Columns& columns) {
  std::string text;
  for (std::size_t column = columns.first; column < columns.first + columns.count; ++column) {
    const std::string& field = field_at(row, column);
    if (trim(field, " \t\n").empty() || (columns.count > 1 && detail::is_missing_value(field))) {
      refuse("column " + describe_column(names, column) + " has no value" +
             (columns.count > 1 ? "" : "; write start for the empty board"));
    }
    if (columns.count == 1)
      return without_number_format(std::string(trim(field.substr(0, field.find(" #")))));
    text += field + ' ';
  }
  return text;
}

class Chooser {
 public:
  Chooser(const Sample& sample, const FileOptions& options)
      : sample_(sample), options_(options), board_size_(numbers_in_board(options.read)) {
    width_ = sample.names.size();
    if (width_ == 0 && !sample.rows.empty()) width_ = sample.rows[0].size();
  }

  [[nodiscard]] Columns choose() const {
    if (!options_.column.empty()) return as_told();
    std::vector<std::size_t> named =
        where([&](std::size_t column) { return meaning(column) == Meaning::position; }, width_);
    const auto never_reads = [&](std::size_t column) { return rows_read({column}) == 0; };
    if (named.size() > most_columns_tried) named.resize(most_columns_tried);
    const bool none_reads = std::ranges::all_of(named, never_reads);
    if (!none_reads) std::erase_if(named, never_reads);
    if (named.empty() || (none_reads && options_.read.layout)) {
      if (const std::optional<Columns> cells = find_cells()) return *cells;
    }
    if (named.empty()) return {only(by_values()), 1, true};
    if (named.size() == 1) add_what_it_counts(named);
    return {only(named)};
  }

 private:
  [[nodiscard]] Columns as_told() const {
    std::optional<std::size_t> column = find_name(sample_.names, options_.column);
    if (const auto number = column_number(options_); !column && number && *number <= width_)
      column = *number - 1;
    if (!column) {
      refuse("there is no column " + in_quotes(options_.column) + "; there are " +
                 list(where([](std::size_t) { return true; }, width_)),
             Remedy{"choose one with", Remedy::Option::column});
    }
    return {*column, options_.read.layout && holds_cells(*column) ? board_size_ : 1};
  }

  /// A column for each cell. An id or a result beside them may look like one more.
  [[nodiscard]] std::optional<Columns> find_cells() const {
    if (width_ < board_size_) return std::nullopt;
    std::vector<std::size_t> starts = where([&](std::size_t first) { return holds_cells(first); },
                                            std::min(width_ - board_size_ + 1, board_size_));
    if (starts.empty()) return std::nullopt;
    if (!options_.read.layout)
      refuse("each cell of the board has a column",
             Remedy{"give their order with", Remedy::Option::layout});
    const auto narrow = [&](const auto& keeps) {
      if (std::ranges::any_of(starts, keeps)) std::erase_if(starts, std::not_fn(keeps));
    };
    narrow([&](std::size_t first) {
      return meaning(first) == Meaning::unknown &&
             meaning(first + board_size_ - 1) == Meaning::unknown;
    });
    narrow([&](std::size_t first) { return named_alike(first, first + board_size_ - 1); });
    narrow([&](std::size_t first) {
      return rows_read({first, board_size_}) == sample_.rows.size();
    });
    narrow([&](std::size_t first) { return most(rows_read({first, board_size_})); });
    if (starts.size() > 1)
      refuse("the cells could begin at columns " + list(starts),
             Remedy{"choose one with", Remedy::Option::column});
    return Columns{starts[0], board_size_};
  }

  [[nodiscard]] std::vector<std::size_t> by_values() const {
    std::vector<std::size_t> found = where(
        [&](std::size_t column) {
          const Meaning name = meaning(column);
          return (name == Meaning::unknown || (name == Meaning::measure && column == 0)) &&
                 most(rows_read({column}));
        },
        std::min(width_, most_columns_tried));
    // As on a plain line, small numbers after longer moves are scores.
    if (!found.empty() && found[0] == 0 && !holds_scores(0)) {
      std::erase_if(found, [&](std::size_t column) { return holds_scores(column); });
    }
    return found;
  }

  /// A column called "moves" may say how many there are in another.
  void add_what_it_counts(std::vector<std::size_t>& named) const {
    const std::size_t count = named[0];
    for (std::size_t column = 0; column < std::min(width_, most_columns_tried); ++column) {
      const auto is_counted = [&](const Fields& row) {
        if (!is_digits(field_at(row, count)) || field_at(row, count).size() > 2) return false;
        const std::optional<int> stones = stones_in(field_at(row, column), options_.read);
        return stones > 2 && field_at(row, count) == std::to_string(*stones);
      };
      if (column != count && meaning(column) == Meaning::unknown && most(count_rows(is_counted)))
        named.push_back(column);
    }
  }

  [[nodiscard]] std::size_t only(const std::vector<std::size_t>& columns) const {
    if (columns.empty())
      refuse("no column seems to hold positions", Remedy{"name it with", Remedy::Option::column});
    if (columns.size() > 1) {
      refuse("columns " + list(columns) + " could each hold the position",
             Remedy{"choose one with", Remedy::Option::column});
    }
    return columns[0];
  }

  [[nodiscard]] Meaning meaning(std::size_t column) const {
    return sample_.names.empty() ? Meaning::unknown : meaning_of(sample_.names[column]);
  }

  /// As "pos_01" and "pos_42", or "a1" and "g6".
  [[nodiscard]] bool named_alike(std::size_t left, std::size_t right) const {
    const auto stem = [&](std::size_t column) {
      const std::string& name = field_at(sample_.names, column);
      const std::string_view letters = trim(name, "0123456789_");
      return letters.size() == 1 && name.size() > 1 ? "a" : letters;
    };
    return stem(left) == stem(right);
  }

  [[nodiscard]] bool holds_cells(std::size_t first) const {
    return most(count_rows([&](const Fields& row) {
      return first + board_size_ <= row.size() &&
             std::ranges::all_of(std::span(row).subspan(first, board_size_), detail::is_one_cell);
    }));
  }

  [[nodiscard]] bool holds_scores(std::size_t column) const {
    return std::ranges::all_of(sample_.rows, [&](const Fields& row) {
      return field_at(row, column).empty() || is_score(field_at(row, column), options_.read.rules);
    });
  }

  /// A rounded number or an illegal game shows what a column is for as well as a position does.
  [[nodiscard]] std::size_t rows_read(const Columns& columns) const {
    return count_rows([&](const Fields& row) {
      try {
        read_position(text_of({}, row, columns), options_.read);
        return true;
      } catch (const detail::RoundedNumberError&) {
        return columns.count == 1;
      } catch (const Error& error) {
        const bool illegal =
            error.code() == ErrorCode::column_full || error.code() == ErrorCode::game_over;
        return columns.count == 1 && illegal;
      }
    });
  }

  [[nodiscard]] std::size_t count_rows(const std::function<bool(const Fields&)>& holds) const {
    return static_cast<std::size_t>(std::ranges::count_if(sample_.rows, holds));
  }

  [[nodiscard]] bool most(std::size_t rows) const {
    return rows > 0 && 2 * rows >= sample_.rows.size();
  }

  static std::vector<std::size_t> where(const std::function<bool(std::size_t)>& holds,
                                        std::size_t end) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < end; ++column) {
      if (holds(column)) columns.push_back(column);
    }
    return columns;
  }

  [[nodiscard]] std::string list(const std::vector<std::size_t>& columns) const {
    constexpr std::size_t most_listed = 8;
    std::string text;
    for (std::size_t index = 0; index < std::min(columns.size(), most_listed); ++index) {
      if (index > 0) text += index + 1 == columns.size() ? " and " : ", ";
      text += describe_column(sample_.names, columns[index]);
    }
    if (columns.empty()) return "none";
    return columns.size() > most_listed ? text + " and more" : text;
  }

  const Sample& sample_;
  const FileOptions& options_;
  std::size_t board_size_;
  std::size_t width_;
};

}  // namespace

Columns choose_columns(const Sample& sample, const FileOptions& options) {
  return Chooser(sample, options).choose();
}

Entry read_columns(const Fields& names, const Fields& row, const Columns& columns,
                   const ReadOptions& options) {
  std::string text = text_of(names, row, columns);
  if (takes_captions(options) && detail::looks_like_diagram(text, options.rules)) {
    for (std::size_t column = 0; column < names.size(); ++column) {
      const bool short_value = field_at(row, column).size() <= sizeof "Player yellow";
      if (short_value && meaning_of(names[column]) == Meaning::turn) {
        text += '\n' + caption_for(names[column]) + field_at(row, column);
      }
    }
  }
  return read_entry(text, options);
}

std::optional<int> stones_in(const std::string& field, const ReadOptions& options) {
  try {
    return read_position(text_of({}, {field}, {}), options).board.ply();
  } catch (const Error&) {
    return std::nullopt;
  }
}

std::size_t numbers_in_board(const ReadOptions& options) {
  const std::vector<int> shape = array_shape(options.layout.value_or(Layout::grid), options.rules);
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
}

std::optional<std::size_t> column_number(const FileOptions& options) {
  constexpr std::size_t most_digits = 6;
  if (!is_digits(options.column) || options.column.size() > most_digits) return std::nullopt;
  const std::size_t number = std::stoul(options.column);
  return number > 0 ? std::optional(number) : std::nullopt;
}

std::string describe_column(const Fields& names, std::size_t column) {
  return field_at(names, column).empty() ? std::to_string(column + 1) : in_quotes(names[column]);
}

}  // namespace claimeven::cli
