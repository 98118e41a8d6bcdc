// Boards for a person.
#pragma once

#include <string>
#include <vector>

#include "claimeven/board.hpp"
#include "claimeven/reasons.hpp"
#include "palette.hpp"

namespace claimeven::cli {

std::string draw(const Board& board, Palette palette);

/// The lines of a picture of why `column` is played: the board with the reason's stones and cells,
/// and a legend beside it.
std::vector<std::string> draw_reason(const Board& board, int column, const Reason& reason,
                                     Palette palette);

/// "The game is over: a draw."
std::string ending(const Board& board, Palette palette);

}  // namespace claimeven::cli
