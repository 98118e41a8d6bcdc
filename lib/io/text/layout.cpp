#include "claimeven/layout.hpp"

#include <array>

#include "io/text/entry.hpp"
#include "io/text/starter.hpp"

namespace claimeven {
namespace {

using detail::Mark;

enum class Order {
  rows,         ///< A number for each cell, row by row from the top.
  flat_rows,    ///< The same, in one dimension.
  columns,      ///< A number for each cell, column by column from the bottom.
  two_flags,    ///< Row by row from the top, two numbers for each cell.
  three_planes  ///< Each row by row from the bottom. The last is that of the empty cells.
};

/// A layout has two sides, which this file calls A and B.
struct Form {
  std::string_view name;
  Order order;
  bool egocentric;  ///< A is the observer. Else it is the first player.
  int a;            ///< The number of A's stones, or the index of its plane.
  int b;
  std::string_view cells;  ///< For messages.
};

constexpr std::string_view numbers_rule = "0, 1, or else 2 or -1";
constexpr std::string_view flags_rule = "0 or 1 in each plane, and 1 in at most one";

constexpr std::array<Form, 9> forms{{
    {"grid", Order::rows, false, 1, 2, numbers_rule},
    {"signed", Order::rows, false, 1, -1, numbers_rule},
    {"relative", Order::rows, true, 1, -1, numbers_rule},
    {"pettingzoo", Order::two_flags, true, 0, 1, flags_rule},
    {"pgx", Order::two_flags, true, 0, 1, flags_rule},
    {"openspiel", Order::three_planes, false, 0, 1,
     "1 in just one of the planes x, o and empty, and 0 in the others"},
    {"kaggle", Order::flat_rows, false, 1, 2, numbers_rule},
    {"uci", Order::columns, false, 2, 1, "b, x or o; or 0, 2 for x and 1 for o"},
    {"openspiel_egocentric", Order::three_planes, true, 1, 0,
     "1 in just one of the three planes, and 0 in the others"},
}};

const Form& form_of(Layout layout) {
  const auto index = static_cast<std::size_t>(layout);
  if (index >= forms.size()) throw Error(ErrorCode::bad_option, "there is no such layout");
  return forms[index];
}

int planes_of(const Form& form) {
  if (form.order == Order::two_flags) return 2;
  return form.order == Order::three_planes ? 3 : 1;
}

/// Where an array has a cell's number. `row` counts from the top.
int index_of(const Form& form, const Rules& rules, int row, int column, int plane) {
  const int from_bottom = rules.rows() - 1 - row;
  if (form.order == Order::columns) return column * rules.rows() + from_bottom;
  if (form.order == Order::three_planes) {
    return plane * rules.cells() + from_bottom * rules.columns() + column;
  }
  return (row * rules.columns() + column) * planes_of(form) + plane;
}

constexpr int no_cell = -1;

/// 0 for empty, 1 for A, 2 for B, or no_cell.
int read_cell(std::span<const double> numbers, const Form& form, const Rules& rules, int row,
              int column) {
  const auto at = [&](int plane) { return numbers[index_of(form, rules, row, column, plane)]; };
  if (planes_of(form) == 1) {
    const double value = at(0);
    if (value == 0) return 0;
    if (value == form.a) return 1;
    const bool either_sign = form.order != Order::columns && (value == 2 || value == -1);
    return value == form.b || either_sign ? 2 : no_cell;
  }
  int set = 0;
  for (int plane = 0; plane < planes_of(form); ++plane) {
    if (at(plane) != 0 && at(plane) != 1) return no_cell;
    set += at(plane) == 1 ? 1 : 0;
  }
  if (set > 1 || (set == 0 && form.order == Order::three_planes)) return no_cell;
  return (at(form.a) == 1 ? 1 : 0) + (at(form.b) == 1 ? 2 : 0);
}

/// The layout says who started, unless ReadOptions::first does.
Board to_board(const detail::Diagram& diagram, const Form& form, const std::array<Mark, 3>& marks,
               const ReadOptions& options, detail::Signs& signs) {
  Mark first = detail::parse_first(options.first);
  if (form.egocentric && first != Mark::unknown) {
    throw Error(ErrorCode::bad_option,
                "the layout '" + std::string(form.name) + "' shows whose turn it is",
                Remedy{"leave out", Remedy::Option::first});
  }
  const bool b_leads =
      std::ranges::count(diagram.cells, marks[2]) > std::ranges::count(diagram.cells, marks[1]);
  if (form.egocentric)
    first = marks[(options.observer ? *options.observer == Player::second : b_leads) ? 2 : 1];
  const bool from_bottom = form.order == Order::columns || form.order == Order::three_planes;
  std::optional<bool> flip = options.bottom_first;
  if (from_bottom) flip = !flip.value_or(true);
  const Reading reading = detail::to_position(diagram, options.rules, first, flip, signs);
  if (b_leads && first == Mark::unknown) {
    throw IllegalBoardError(ErrorCode::wrong_stone_count,
                            "the second player has more stones than the first",
                            Remedy{"if it started, use", Remedy::Option::first, {reading.first}});
  }
  return reading.board;
}

}  // namespace

std::span<const Layout> layouts() {
  static constexpr auto all = [] {
    std::array<Layout, forms.size()> list{};
    for (std::size_t index = 0; index < list.size(); ++index)
      list[index] = static_cast<Layout>(index);
    return list;
  }();
  return all;
}

std::string_view to_string(Layout layout) { return form_of(layout).name; }

Layout parse_layout(std::string_view name) {
  std::string names;
  for (const Layout layout : layouts()) {
    if (to_string(layout) == name) return layout;
    names += (names.empty() ? "" : ", ") + std::string(to_string(layout));
  }
  throw Error(ErrorCode::bad_option, "a layout is one of " + names);
}

std::vector<int> array_shape(Layout layout, const Rules& rules) {
  const Order order = form_of(layout).order;
  if (order == Order::rows) return {rules.rows(), rules.columns()};
  if (order == Order::two_flags) return {rules.rows(), rules.columns(), 2};
  if (order == Order::three_planes) return {3, rules.rows(), rules.columns()};
  return {rules.cells()};
}

std::vector<std::int8_t> to_array(const Board& board, Layout layout,
                                  std::optional<Player> observer) {
  const Form& form = form_of(layout);
  const Rules& rules = board.rules();
  const Player a = form.egocentric ? observer.value_or(board.to_move()) : Player::first;
  const std::vector<int> cells = board.to_cells();
  std::vector<std::int8_t> numbers(cells.size() * static_cast<std::size_t>(planes_of(form)));
  auto next = cells.begin();
  for (int row = 0; row < rules.rows(); ++row) {
    for (int column = 0; column < rules.columns(); ++column) {
      const int cell = *next++;
      const int code = cell == static_cast<int>(a) ? form.a : form.b;
      const auto at = [&](int plane) -> auto& {
        return numbers[index_of(form, rules, row, column, plane)];
      };
      if (cell == 0) {
        if (form.order == Order::three_planes) at(2) = 1;
      } else if (planes_of(form) == 1) {
        at(0) = static_cast<std::int8_t>(code);
      } else {
        at(code) = 1;
      }
    }
  }
  return numbers;
}

Board detail::examine(std::span<const double> numbers, const ReadOptions& options, Signs& signs) {
  const Form& form = form_of(options.layout.value_or(Layout::grid));
  const Rules& rules = options.rules;
  if (std::ssize(numbers) != rules.cells() * planes_of(form)) {
    throw IllegalBoardError(ErrorCode::bad_cell,
                            "a board in the layout '" + std::string(form.name) + "' has " +
                                std::to_string(rules.cells() * planes_of(form)) + " numbers, not " +
                                std::to_string(numbers.size()));
  }
  const bool letters = form.order == Order::columns || form.order == Order::three_planes;
  const std::array marks{Mark::empty, letters ? Mark::x : Mark::one, letters ? Mark::o : Mark::two};
  detail::Diagram diagram;
  diagram.cells.reserve(static_cast<std::size_t>(rules.cells()));
  for (int row = 0; row < rules.rows(); ++row) {
    for (int column = 0; column < rules.columns(); ++column) {
      const int cell = read_cell(numbers, form, rules, row, column);
      if (cell == no_cell) {
        throw IllegalBoardError(
            ErrorCode::bad_cell,
            "column " + std::to_string(column + 1) + ", row " + std::to_string(rules.rows() - row) +
                " from the bottom, holds no stone of the layout '" + std::string(form.name) +
                "', in which a cell is " + std::string(form.cells));
      }
      diagram.cells.push_back(marks[cell]);
    }
  }
  return to_board(diagram, form, marks, options, signs);
}

Board read_array(std::span<const double> numbers, const ReadOptions& options) {
  detail::Signs signs;
  return detail::examine(numbers, options, signs);
}

Board read_array(std::span<const std::int8_t> numbers, const ReadOptions& options) {
  return read_array(std::vector<double>(numbers.begin(), numbers.end()), options);
}

}  // namespace claimeven
