// A position from whatever form it has. docs/notation.md lists the forms.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "claimeven/board.hpp"
#include "claimeven/export.h"
#include "claimeven/layout.hpp"
#include "claimeven/notation.hpp"

namespace claimeven {

struct ReadOptions {
  Rules rules{};
  Numbering numbering = Numbering::unstated;

  /// The symbol of the side that started, as a board shows it or in a word: "O", "2", "-1", "Y",
  /// "yellow". Left empty, the board and its captions decide. Moves have no use for it.
  std::string first{};

  /// How cells are laid out. With one, text must hold cells and not moves. Without, an array is a
  /// grid.
  std::optional<Layout> layout{};

  /// Whose view a layout such as pettingzoo gives. By default the side to move, unless the numbers
  /// of stones rule that out.
  std::optional<Player> observer{};

  /// Whether a board's first row is the lowest. By default it is so only where the layout says.
  std::optional<bool> bottom_first{};
};

struct Reading {
  Board board;

  /// The order of play, if the text gave one. Board::find_moves() finds one for the rest.
  std::optional<std::vector<int>> moves{};

  /// For a board, the side that was taken to have started: "X", "O", "red", "yellow", "blue", "1",
  /// "2" or "-1". Empty for moves, for a board without stones, and for layouts that have no
  /// symbols.
  std::string first{};
};

/// From moves, a link, or a board as people and programs print it. Throws Error.
CLAIMEVEN_API Reading read_position(std::string_view text, const ReadOptions& options = {});

/// From the numbers of an array, in the order of to_array(). The layout says who started, unless
/// `first` does. Throws Error: IllegalBoardError for a wrong size, and for any value that is no
/// cell, NaN included.
CLAIMEVEN_API Board read_array(std::span<const std::int8_t> numbers,
                               const ReadOptions& options = {});
CLAIMEVEN_API Board read_array(std::span<const double> numbers, const ReadOptions& options = {});

}  // namespace claimeven
