// Levels 1 to 9: exact sight for some stones ahead, and instinct beyond.
#pragma once

#include "claimeven/detail/play/look_ahead.hpp"
#include "claimeven/detail/play/move_ratings.hpp"
#include "claimeven/detail/play/pick.hpp"
#include "claimeven/detail/search/judge.hpp"

namespace claimeven::detail {
enum class Instinct {
  own_lines,      ///< Builds its own lines, and overlooks the opponent's.
  both_lines,     ///< Also spoils the opponent's.
  outcome,        ///< Guesses how the game will end.
  outcome_twice,  ///< The mean of that guess on the board and on its mirror image.
};

struct Level {
  SearchDepth depth;
  Instinct instinct;
  int blur;  ///< Moves whose values differ by less than this can look equal.
};

/// The least blur of the sharp levels in the first plies. Without it they play the same few games,
/// and one learned line beats them for ever. Blur costs less strength this early than later.
inline constexpr std::array opening_blur{240, 400, 370, 330, 290, 240, 190, 140, 100, 60};

/// Set so that each level scores 60 to 75% against the one below, in `claimeven-arena ladder`.
inline constexpr std::array<Level, 9> lower_levels{{
    {{1, 0}, Instinct::own_lines, 16},
    {{1, 1}, Instinct::own_lines, 24},
    {{2, 2}, Instinct::own_lines, 20},
    {{3, 3}, Instinct::both_lines, 38},
    {{4, 4}, Instinct::both_lines, 18},
    {{5, 5}, Instinct::outcome, 270},
    {{7, 7}, Instinct::outcome_twice, 150},
    {{9, 9}, Instinct::outcome_twice, 30},
    {{12, 12}, Instinct::outcome_twice, 15},
}};

/// The judge sets moves about this many times as far apart as the hand-made evaluation does.
inline constexpr int judge_sharpness = 6;

inline ColumnValues two_sided_values(const Board& board) {
  ColumnValues values = outcome_values(board);
  const ColumnValues mirrored = outcome_values(board.mirrored());
  for (const int column : board.legal_moves()) {
    values[column] = (values[column] + mirrored[board.rules().columns() - 1 - column]) / 2;
  }
  return values;
}

inline ColumnValues values_by(Instinct instinct, const Board& board) {
  if (instinct == Instinct::outcome_twice) return two_sided_values(board);
  if (instinct == Instinct::outcome) return outcome_values(board);
  if (instinct == Instinct::both_lines) return line_values(board);
  return line_values(board, board.to_move());
}

inline int blur_of(const Level& level, const Board& board) {
  const int ply = board.ply();
  const bool in_opening =
      level.instinct == Instinct::outcome_twice && ply < std::ssize(opening_blur);
  const int blur = in_opening ? std::max(level.blur, opening_blur[ply]) : level.blur;
  const bool by_hand = level.instinct >= Instinct::outcome && !has_judge(board.rules());
  return by_hand ? blur / judge_sharpness : blur;
}

inline Pick pick_by_sight(Driver<Board>& driver, const MoveOptions& options) {
  const Level& level =
      lower_levels.at(static_cast<std::size_t>(options.level - MoveOptions::min_level));
  const Board& board = driver.position();
  const ForeseenScores foreseen = look_ahead(driver, level.depth);
  const ColumnValues values = values_by(level.instinct, board);
  const int blur = blur_of(level, board);
  const auto impression = [&](int column) {
    const std::uint64_t tiebreak = seeded_tiebreak(board, column, options.seed);
    const int blurred = values[column] + static_cast<int>(tiebreak % static_cast<unsigned>(blur));
    // Wins that are in sight are all alike.
    return std::pair(foreseen.scores[column] > 0 ? 0 : blurred, tiebreak);
  };
  return {*best_by(foreseen.best_moves(), impression).begin(), foreseen.ranges};
}

}  // namespace claimeven::detail
