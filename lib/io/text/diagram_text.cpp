#include "io/text/diagram_text.hpp"

#include "claimeven/notation.hpp"
#include "io/text/diagram_lines.hpp"

namespace claimeven::detail {
namespace {

using Part = DiagramLine::Part;

Remedy other_size() { return {"for another size, use", Remedy::Option::rules}; }

bool holds_cells(const SortedLine& line) {
  return line.part == Part::board || line.part == Part::row || line.part == Part::row_or_moves;
}

/// Numbers alone may be moves or a broken row, so they are not passed over.
bool is_caption(const SortedLine& line) {
  const auto is_wordy = [](char32_t character) { return is_letter(character) || character > 0x7f; };
  return std::ranges::any_of(line.text, is_wordy) || std::ranges::none_of(line.text, is_digit);
}

/// Lines of dashes are empty rows where just these are missing from the top.
void settle_dashes(std::vector<SortedLine>& lines, const Rules& rules) {
  const auto is_dashes = [](const SortedLine& line) { return line.part == Part::dashes; };
  const auto top = std::find_if(lines.begin(), std::ranges::find_if(lines, holds_cells), is_dashes);
  const auto below = std::find_if_not(top, lines.end(), is_dashes);
  if (below - top + std::ranges::count_if(lines, holds_cells) != rules.rows()) return;
  for (auto line = top; line != below; ++line) line->part = Part::row;
}

/// The rows without their labels, if these count up or down. One row could not show that.
std::optional<std::vector<CellSpan>> without_labels(const std::vector<CellSpan>& rows,
                                                    LabelSide side, std::size_t columns) {
  std::vector<CellSpan> bare;
  std::vector<int> labels;
  for (const CellSpan row : rows) {
    const std::optional<LabelledRow> labelled = without_label(row, side, columns);
    if (!labelled) return std::nullopt;
    bare.push_back(labelled->cells);
    labels.push_back(labelled->label);
  }
  if (labels.front() > labels.back()) std::ranges::reverse(labels);
  const auto skips = [](int label, int next) { return next != label + 1; };
  if (labels.front() > 1 || std::ranges::adjacent_find(labels, skips) != labels.end()) {
    return std::nullopt;
  }
  return bare;
}

void drop_labels(std::vector<CellSpan>& rows, std::size_t columns) {
  for (const LabelSide side : {LabelSide::left, LabelSide::right, LabelSide::both}) {
    if (auto bare = without_labels(rows, side, columns)) rows = *std::move(bare);
  }
  for (CellSpan& row : rows) row = without_digits(row, columns);
}

[[noreturn]] void refuse_size(std::size_t size, const Rules& rules) {
  const auto cells = static_cast<std::size_t>(rules.cells());
  if (size == cells) {
    refuse_text("the cells are not grouped in rows of " + std::to_string(rules.columns()));
  }
  const bool planes = size == 2 * cells || size == 3 * cells;
  Remedy remedy = planes ? Remedy{"for planes, use", Remedy::Option::layout} : other_size();
  if (size > cells && size <= cells + 3)
    remedy = {"for a table of cells, use", Remedy::Option::layout};
  refuse_text("the board has " + std::to_string(size) + " cells, not " + std::to_string(cells),
              remedy);
}

void check_rows(const std::vector<CellSpan>& rows, const Rules& rules) {
  const auto columns = static_cast<std::size_t>(rules.columns());
  const bool alike =
      std::ranges::all_of(rows, [&](CellSpan row) { return row.size() == rows[0].size(); });
  int number = 0;
  for (const CellSpan row : rows) {
    const auto refuse = [&](const std::string& fault, const std::optional<Remedy>& remedy = {}) {
      refuse_text("row " + std::to_string(number) + " from the top of the diagram" + fault, remedy);
    };
    ++number;
    for (const WrittenCell& cell : row) {
      if (cell.mark() == Mark::unknown) refuse(": " + describe(cell.symbol) + " is not a cell");
    }
    if (row.size() != columns) {
      if (rows.size() == 1 && row.size() > Rules::max_columns) refuse_size(row.size(), rules);
      refuse(" has " + std::to_string(row.size()) + " cells, not " + std::to_string(columns),
             alike ? std::optional(other_size()) : std::nullopt);
    }
  }
  if (number == 2 * rules.rows() || number == 3 * rules.rows()) {
    refuse_text(
        "the diagram has " + std::to_string(number) + " rows, not " + std::to_string(rules.rows()),
        Remedy{"give one board, or for planes, use", Remedy::Option::layout});
  }
  if (number != rules.rows()) {
    refuse_text("the diagram has " + std::to_string(number) + " rows, not " +
                std::to_string(rules.rows()));
  }
}

/// Decides what zeros, nulls and the letter b mean on this board.
void settle_empty_cells(std::vector<Mark>& cells, bool flat) {
  const auto has = [&](Mark mark) { return std::ranges::find(cells, mark) != cells.end(); };
  const bool letters = has(Mark::x) || has(Mark::o);
  if (has(Mark::b) && letters && flat) {
    refuse_text("cells of b, x and o go column by column in the UCI data set",
                Remedy{"use", Remedy::Option::layout, {"uci"}});
  }
  const bool b_is_blank =
      has(Mark::b) && (letters || std::ranges::count(cells, Mark::b) == std::ssize(cells));
  if (static_cast<int>(has(Mark::empty)) + static_cast<int>(has(Mark::zero)) +
          static_cast<int>(has(Mark::null)) + static_cast<int>(b_is_blank) >
      1) {
    refuse_text(
        "the diagram has two kinds of empty cell, so one may be a stone or a missing value");
  }
  for (Mark& cell : cells) {
    if (cell == Mark::b && !b_is_blank) cell = Mark::blue;
    if (!is_stone(cell)) cell = Mark::empty;
  }
}

}  // namespace

Diagram read_diagram(TextView text, const Rules& rules) {
  std::vector<SortedLine> lines = sort_lines(text, rules);
  settle_dashes(lines, rules);
  const auto columns = static_cast<std::size_t>(rules.columns());
  const auto first = std::ranges::find_if(lines, holds_cells);
  const auto last = std::find_if(lines.rbegin(), lines.rend(), holds_cells).base();

  Diagram diagram;
  std::vector<CellSpan> rows;
  bool flat = false;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    const CellSpan cells = line->cells;
    if (line->part == Part::board) {
      flat = is_grouped_by(cells, closing_bracket, 1) && is_grouped_by(cells, slash, 1);
      for (std::size_t at = 0; at < cells.size(); at += columns) {
        rows.push_back(cells.subspan(at, columns));
      }
    } else if (holds_cells(*line)) {
      rows.push_back(cells);
    } else if (line->part == Part::other) {
      if ((line < first || line >= last) && is_caption(*line)) {
        diagram.captions.push_back(line->text);
      } else if (!cells.empty()) {
        rows.push_back(cells);
      }
    }
  }
  if (!rows.empty()) drop_labels(rows, columns);
  check_rows(rows, rules);
  diagram.cells.reserve(static_cast<std::size_t>(rules.cells()));
  for (const CellSpan row : rows) {
    for (const WrittenCell& cell : row) diagram.cells.push_back(cell.mark());
  }
  settle_empty_cells(diagram.cells, flat);
  return diagram;
}

}  // namespace claimeven::detail
