// Whether a file is a table, and where its header is.
#pragma once

#include <cstddef>
#include <optional>

#include "io/files/columns.hpp"
#include "io/files/diagram_finder.hpp"

namespace claimeven::cli {

struct TableTop {
  char delimiter;
  std::size_t title_lines;  ///< Before the header, or before the first row if there is none.
  Sample sample;
};

/// Looks at the first lines of a file, and drops none. Throws NotYet.
std::optional<TableTop> find_table(LineQueue& lines, const FileOptions& options,
                                   const MoveLines& moves, const DiagramFinder& diagrams);

/// Whether a line of a table is blank, a comment, or Markdown's fence or rule.
bool is_no_row(const QueuedLine& line, char delimiter);

}  // namespace claimeven::cli
