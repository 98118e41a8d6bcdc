// Why a move is good or bad.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "claimeven/export.h"
#include "claimeven/position.hpp"

namespace claimeven {

/// Later releases may add kinds; the values here stay. Each comment names the reason's cells.
enum class ReasonKind {
  wins_at_once = 1,      ///< The winning line or lines.
  missed_win = 2,        ///< Where the player could have won at once.
  must_block = 3,        ///< The cell played, in which the opponent would have won at once.
  missed_block = 4,      ///< Where the opponent could already win at once, and still can.
  double_threat = 5,     ///< Winning cells that the opponent cannot all block.
  under_threat = 6,      ///< The opponent's winning cell, which the move has made playable.
  forcing_sequence = 7,  ///< Each cell of a win in which every reply is a forced block.
  odd_threat = 8,        ///< The player's winning cells in odd rows, in a win by following up.
  even_threat = 9,       ///< The same in even rows.
  cannot_block = 10,     ///< The opponent's winning cells, of which no move stops all.
  no_waiting_move = 11,  ///< The opponent's winning cells, one above each cell that can be played.

  // What perfect play after a winning move leads to. Only reviews and puzzles give these.
  leads_to_double_threat = 12,     ///< The two threats, as they stand after the reason's line.
  leads_to_forcing_sequence = 13,  ///< Each cell in turn of the sequence that follows the line.
  leads_to_zugzwang = 14,          ///< The threats that the opponent must then play under.
};

/// A proven fact about a move.
struct Reason {
  ReasonKind kind;
  std::vector<Cell> cells;

  /// A phrase in English with the move as its subject: "makes two threats at once, at c1 and g1".
  std::string text;

  /// For the kinds that look ahead: the stones of perfect play in turn, the move's first, up to the
  /// position in which `cells` are to be seen.
  std::vector<Cell> line{};
};

/// The name of the enumerator.
CLAIMEVEN_API std::string_view to_string(ReasonKind kind);

/// A letter and a row counted from 1: "d1" is the bottom of the centre column.
CLAIMEVEN_API std::string to_string(Cell cell);

/// The short reasons that are true of a move; often none. Throws IllegalMoveError.
CLAIMEVEN_API std::vector<Reason> explain(const Position& position, int column);
CLAIMEVEN_API std::vector<Reason> explain(const Board& board, int column);

}  // namespace claimeven
