// One move, judged and explained in a sentence for someone who is learning.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "claimeven/review.hpp"

namespace claimeven::detail {

/// What to call the first and the second player.
using PlayerNames = std::array<std::string, 2>;

struct Lesson {
  Bounds score{};                    ///< Of the move.
  std::optional<Verdict> verdict{};  ///< None unless that score and the position's are exact.

  bool keeps_result = false;
  bool proven = false;  ///< Otherwise `keeps_result` is a guess.

  std::string text{};
  std::vector<Cell> cells{};  ///< The threats that the text names.

  /// What the text describes, to the end of the game: the move and then perfect play. For a move
  /// that holds a draw, it starts with the losing move that the text names. It may be empty.
  std::vector<int> line{};
};

/// The deadline is for all of the work, and a node limit for each of its searches. Throws
/// IllegalMoveError.
Lesson lesson_of(Solver& solver, const Board& board, int column, const PlayerNames& names,
                 const Limits& limits = {});

}  // namespace claimeven::detail
