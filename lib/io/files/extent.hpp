// How many lines the board at some place in a file takes.
#pragma once

#include "io/files/piece.hpp"
#include "io/text/drawn_line.hpp"

namespace claimeven::cli {

using Part = detail::DrawnLine::Part;

/// Of a tidy line.
detail::DrawnLine scan_tidy(const std::string& line, const Rules& rules);

/// The usual line of a large file: digits that can be no row, no labels and no board.
bool is_plain_game(const Line* line, const Rules& rules);

struct Extent {
  std::size_t lines = 0;      ///< 0 if no board begins there. It may be a broken one.
  bool may_be_games = false;  ///< Each of its rows is also a game.
};

Extent find_board(Lines& lines, std::size_t from, const FileOptions& options);

/// A list in brackets may be wrapped, and so may numbered moves. Other positions take one line.
/// Throws ParseError for a list longer than max_line_bytes.
std::size_t count_wrapped(Lines& lines, std::size_t from, const Rules& rules);

/// The tidy lines, with newlines between them.
std::string join_lines(Lines& lines, std::size_t from, std::size_t count);

}  // namespace claimeven::cli
