#include "io/text/diagram.hpp"

#include <functional>
#include <numeric>
#include <set>

namespace claimeven::detail {
namespace {

using Rows = std::vector<DrawnCells>;

Remedy other_size() { return {"for another size, use", Remedy::Option::rules}; }

std::string miscount(std::size_t found, const std::string& what, std::size_t wanted) {
  return " has " + std::to_string(found) + ' ' + what + ", not " + std::to_string(wanted);
}

/// Takes the labels from one end of the rows, if each has one and they count up or down.
void drop_labels(Rows& rows, bool left, std::size_t columns) {
  std::vector<int> labels;
  for (const DrawnCells& row : rows) {
    if (row.size() <= columns) return;
    labels.push_back((left ? row.front() : row.back()).label);
  }
  if (labels.front() > labels.back()) std::ranges::reverse(labels);
  const auto skips = [](int label, int next) { return next != label + 1; };
  if (labels.front() < 0 || labels.front() > 1 ||
      std::ranges::adjacent_find(labels, skips) != labels.end())
    return;
  for (DrawnCells& row : rows) row.erase(left ? row.begin() : row.end() - 1);
}

void check_size(const Rows& rows, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  const auto cells = static_cast<std::size_t>(rules.cells());
  std::size_t size = 0;
  for (const DrawnCells& row : rows) size += row.size();
  const bool flat =
      rows.size() == 1 && size >= std::min<std::size_t>(cells, Rules::max_columns + 1);
  if (size == 2 * cells || size == 3 * cells) {
    refuse_text("the board" + miscount(size, "cells", cells),
                Remedy{"give one board, or for planes, use", Remedy::Option::layout});
  }
  for (std::size_t number = 1; const DrawnCells& row : rows) {
    const std::string place =
        flat ? "the board" : "row " + std::to_string(number++) + " from the top of the diagram";
    if (const std::size_t wanted = flat ? cells : columns; row.size() != wanted) {
      const bool alike = row.size() * rows.size() == size;
      refuse_text(place + miscount(row.size(), "cells", wanted),
                  alike ? std::optional(other_size()) : std::nullopt);
    }
    const auto slip = std::ranges::find(row, Mark::unknown, &DrawnCell::mark);
    if (slip != row.end()) refuse_text(place + ": " + describe(slip->symbol) + " is not a cell");
  }
  if (size != cells) {
    refuse_text("the diagram" + miscount(rows.size(), "rows", rules.rows()), other_size());
  }
}

/// Decides what zeros, nulls and the letter b mean on this board.
void settle_empty_cells(std::vector<Mark>& cells, bool flat) {
  std::set<Mark> marks(cells.begin(), cells.end());
  const bool letters = marks.contains(Mark::x) || marks.contains(Mark::o);
  if (marks.contains(Mark::b) && letters && flat) {
    refuse_text("cells of b, x and o go column by column in the UCI data set",
                Remedy{"use", Remedy::Option::layout, {"uci"}});
  }
  if (!letters && marks.size() > 1 && marks.erase(Mark::b) > 0)
    std::ranges::replace(cells, Mark::b, Mark::blue);
  if (std::ranges::count_if(marks, std::not_fn(is_stone)) > 1) {
    refuse_text(
        "the diagram has two kinds of empty cell, so one may be a stone or a missing value");
  }
  std::ranges::replace_if(cells, std::not_fn(is_stone), Mark::empty);
}

}  // namespace

bool is_diagram(const std::vector<DrawnLine>& lines, const Rules& rules) {
  std::ptrdiff_t cells = 0;
  for (const DrawnLine& line : lines) {
    const auto is_drawn = [](const DrawnCell& cell) {
      return cell.mark != Mark::dash && cell.mark < Mark::one && cell.mark != Mark::zero;
    };
    if (line.part == DrawnLine::Part::cells && std::ranges::count_if(line.cells, is_drawn) > 1)
      return true;
    if (line.part != DrawnLine::Part::words) cells += std::ssize(line.cells);
  }
  // Cells name three columns at most, so many of them cannot be a game.
  return cells > 3 * rules.rows() + 1;
}

Diagram read_diagram(const std::vector<DrawnLine>& lines, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  const auto last =
      std::find_if(lines.rbegin(), lines.rend(), std::mem_fn(&DrawnLine::has_cells)).base();
  // Lines of dashes are rows where rows are missing.
  auto missing = rules.rows() - std::ranges::count_if(lines, &DrawnLine::has_cells);
  if (std::ranges::any_of(lines,
                          [&](const DrawnLine& line) { return line.cells.size() > 2 * columns; }))
    missing = 0;
  Diagram diagram;
  Rows rows;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    if (line->has_cells() && line->cells.size() > columns + 2) {
      std::ranges::move(groups_of(line->cells), std::back_inserter(rows));
    } else if (line->has_cells() || (line->part == DrawnLine::Part::dashes && missing-- > 0)) {
      rows.push_back(line->cells);
    } else if (line->part == DrawnLine::Part::words && !rows.empty() && line < last) {
      refuse_text("row " + std::to_string(rows.size() + 1) +
                  " from the top of the diagram is not a row of cells");
    }
    if (!line->words.empty()) diagram.captions.push_back(line->words);
  }
  if (rows.size() > 1) {
    drop_labels(rows, /*left=*/true, columns);
    drop_labels(rows, /*left=*/false, columns);
  }
  check_size(rows, rules);
  for (const DrawnCells& row : rows) {
    for (const DrawnCell& cell : row) diagram.cells.push_back(cell.mark);
  }
  settle_empty_cells(diagram.cells, rows.size() == 1);
  return diagram;
}

std::vector<double> read_numbers(const std::vector<DrawnLine>& lines, const ReadOptions& options) {
  const Layout layout = options.layout.value_or(Layout::grid);
  const auto innermost = static_cast<std::size_t>(array_shape(layout, options.rules).back());
  const std::size_t size = size_of(options);
  const std::string name = "the layout " + std::string(to_string(layout));
  std::vector<double> numbers;
  for (const DrawnLine& line : lines) {
    if (!line.has_cells()) continue;
    const bool letters = layout == Layout::uci && is_letter(line.cells[0].symbol);
    const auto marks = letters ? std::array{Mark::b, Mark::o, Mark::x}
                               : std::array{Mark::zero, Mark::one, Mark::two};
    for (const DrawnCells& group : groups_of(line.cells)) {
      if (group.size() != innermost && group.size() != line.cells.size()) {
        refuse_text(
            "a list in this text" + miscount(group.size(), "values", innermost) + " as in " + name,
            Remedy{"check", Remedy::Option::layout});
      }
      for (const DrawnCell& cell : group) {
        numbers.push_back(static_cast<double>(std::ranges::find(marks, cell.mark) - marks.begin()));
      }
    }
  }
  if (numbers.size() != size) {
    refuse_text("the text" + miscount(numbers.size(), "values", size) + " as in " + name,
                Remedy{"check the size of the board, and", Remedy::Option::layout});
  }
  return numbers;
}

std::size_t size_of(const ReadOptions& options) {
  const std::vector<int> shape = array_shape(options.layout.value_or(Layout::grid), options.rules);
  return std::accumulate(shape.begin(), shape.end(), std::size_t{1}, std::multiplies());
}

}  // namespace claimeven::detail
