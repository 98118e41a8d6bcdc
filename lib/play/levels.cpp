// Levels 1 to 9: exact sight for some stones ahead, and instinct beyond.

#include "play/choose.hpp"
#include "play/instinct.hpp"
#include "play/look_ahead.hpp"

namespace claimeven::detail {
namespace {

enum class Instinct {
  own_lines,   ///< Builds its own lines, and overlooks the opponent's.
  both_lines,  ///< Also spoils the opponent's.
  outcome,     ///< Guesses how the game will end.
};

struct Level {
  SearchDepth depth;
  Instinct instinct;
  int blur;  ///< Moves whose values differ by less than this can look equal.
};

/// Set so that each level scores about 70% against the one below, in `claimeven-arena ladder`.
constexpr std::array<Level, 9> levels{{
    {{1, 0}, Instinct::own_lines, 16},
    {{1, 1}, Instinct::own_lines, 24},
    {{2, 2}, Instinct::own_lines, 20},
    {{3, 3}, Instinct::both_lines, 38},
    {{4, 4}, Instinct::both_lines, 18},
    {{5, 5}, Instinct::outcome, 270},
    {{7, 7}, Instinct::outcome, 130},
    {{9, 9}, Instinct::outcome, 60},
    {{12, 12}, Instinct::outcome, 20},
}};

ColumnValues values_by(Instinct instinct, const Board& board) {
  if (instinct == Instinct::outcome) return outcome_values(board);
  if (instinct == Instinct::both_lines) return line_values(board);
  return line_values(board, board.to_move());
}

}  // namespace

Pick pick_by_sight(Driver<Board>& driver, const MoveOptions& options) {
  const Level& level = levels.at(static_cast<std::size_t>(options.level - MoveOptions::min_level));
  const Board& board = driver.position();
  const ForeseenScores foreseen = look_ahead(driver, level.depth);
  const ColumnValues values = values_by(level.instinct, board);
  const auto impression = [&](int column) {
    const std::uint64_t tiebreak = seeded_tiebreak(board, column, options.seed);
    const int blurred =
        values[column] + static_cast<int>(tiebreak % static_cast<unsigned>(level.blur));
    // Wins that are in sight are all alike.
    return std::pair(foreseen.scores[column] > 0 ? 0 : blurred, tiebreak);
  };
  return {*best_by(foreseen.best_moves(), impression).begin(), foreseen.ranges};
}

}  // namespace claimeven::detail
