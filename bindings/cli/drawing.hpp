// A board, and how its game ended, for a person.
#pragma once

#include <string>

#include "palette.hpp"

namespace claimeven::cli {

std::string draw(const Position& position, Palette palette);

/// "The game is over: a draw."
std::string ending(const Position& position, Palette palette);

}  // namespace claimeven::cli
