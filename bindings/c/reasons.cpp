#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

namespace {

/// Gives their number.
int32_t copy_cells(const std::vector<Cell>& cells, std::span<int32_t> columns,
                   std::span<int32_t> rows) {
  if (cells.size() > columns.size()) throw Refusal{CLAIMEVEN_OTHER_BOARD};
  std::ranges::transform(cells, columns.begin(), &Cell::column);
  std::ranges::transform(cells, rows.begin(), &Cell::row);
  return static_cast<int32_t>(cells.size());
}

}  // namespace

claimeven_board_reason claimeven::c::to_reason(const Reason& reason) {
  claimeven_board_reason made{};
  made.kind = static_cast<int32_t>(reason.kind);
  made.cells.count = copy_cells(reason.cells, made.cells.columns, made.cells.rows);
  made.line.count = copy_cells(reason.line, made.line.columns, made.line.rows);
  copy_text(made.name, to_string(reason.kind));
  copy_text(made.text, reason.text);
  return made;
}

claimeven_status claimeven_explain(const claimeven_position* position, int32_t column,
                                   int32_t index, claimeven_reason* reason,
                                   claimeven_error* error) {
  return fill(reason, "reason", error, [&] {
    require_usual_size(board_of(position).rules(), "use claimeven_board_explain");
    const Reason found = element(explain(board_of(position), column), index);
    claimeven_reason made{};
    made.kind = static_cast<int32_t>(found.kind);
    made.cell_count = copy_cells(found.cells, made.columns, made.rows);
    copy_text(made.text, found.text);
    return made;
  });
}

claimeven_status claimeven_board_explain(const claimeven_position* position, int32_t column,
                                         int32_t index, claimeven_board_reason* reason,
                                         claimeven_error* error) {
  return fill(reason, "reason", error,
              [&] { return to_reason(element(explain(board_of(position), column), index)); });
}
