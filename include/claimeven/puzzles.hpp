// Positions with exactly one right move. docs/playing.md defines the terms.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "claimeven/export.h"
#include "claimeven/reasons.hpp"
#include "claimeven/solver.hpp"

namespace claimeven {

enum class PuzzleKind {
  win,   ///< One move wins, and no other does.
  save,  ///< One move draws, and all others lose.
};

/// How the game is won: after the answer, or in a `save` puzzle after the most stubborn wrong move.
enum class PuzzleTheme {
  win_at_once,
  block,             ///< The opponent threatens to win at once.
  double_threat,     ///< The winner's first move makes two threats.
  forcing_sequence,  ///< Every reply is a forced block.
  quiet_move,        ///< A move that threatens nothing yet is needed on the way to those two.
  zugzwang,          ///< The loser runs out of waiting moves.
};

/// The names of the enumerators.
CLAIMEVEN_API std::string_view to_string(PuzzleKind kind);
CLAIMEVEN_API std::string_view to_string(PuzzleTheme theme);

struct PuzzleOptions {
  static constexpr int max_count = 100'000;

  int count = 1;  ///< From 0.
  PuzzleKind kind = PuzzleKind::win;

  /// The N of "wins in N", from 1. In a `save` puzzle, the most stubborn wrong move loses in N.
  /// Without it, N is 2 to 8.
  std::optional<int> wins_in{};

  /// The puzzles depend only on these options, and a larger count only adds to them.
  std::uint64_t seed = 0;

  Rules rules{};
  Limits limits{};  ///< For the whole list.
};

struct Puzzle {
  static constexpr int max_difficulty = 5;

  Board board;
  std::vector<int> moves{};  ///< A game that leads to the board.
  PuzzleKind kind = PuzzleKind::win;
  int column = 0;  ///< The answer.
  Score score{};   ///< Of the position, and so of the answer.
  int wins_in = 0;
  std::vector<int> line{};  ///< Perfect play to the end of the game, the answer first.
  PuzzleTheme theme = PuzzleTheme::win_at_once;
  int difficulty = 1;             ///< From 1.
  std::vector<Reason> reasons{};  ///< Those that are true of the answer.
};

/// Puzzles from games between the levels. No two are the same position or mirror images. There are
/// fewer than `count` if a limit is met, or if a long run of games brings no new one. Throws Error
/// for a bad option.
CLAIMEVEN_API std::vector<Puzzle> make_puzzles(Solver& solver, const PuzzleOptions& options = {});

}  // namespace claimeven
