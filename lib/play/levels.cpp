// Levels 1 to 9: exact sight for some stones ahead, and instinct beyond.

#include "play/choose.hpp"
#include "play/instinct.hpp"
#include "play/sight.hpp"

namespace claimeven::detail {
namespace {

enum class Instinct {
  own_lines,   ///< Builds its own lines, and overlooks the opponent's.
  both_lines,  ///< Also spoils the opponent's.
  learned,
};

struct Level {
  Sight sight;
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
    {{5, 5}, Instinct::learned, 270},
    {{7, 7}, Instinct::learned, 130},
    {{9, 9}, Instinct::learned, 60},
    {{12, 12}, Instinct::learned, 20},
}};

ColumnValues values_by(Instinct instinct, const Position& position) {
  if (instinct == Instinct::learned) return learned_values(position);
  if (instinct == Instinct::both_lines) return line_values(position);
  return line_values(position, position.to_move());
}

}  // namespace

Pick pick_by_sight(Driver<Position>& driver, const MoveOptions& options) {
  const Level& level = levels.at(static_cast<std::size_t>(options.level - MoveOptions::min_level));
  const Position& position = driver.position();
  const View view = look_ahead(driver, level.sight);
  const ColumnValues values = values_by(level.instinct, position);
  const auto impression = [&](int column) {
    const std::uint64_t lot = lot_of(position, column, options.seed);
    const int blurred = values[column] + static_cast<int>(lot % static_cast<unsigned>(level.blur));
    // Wins that are in sight are all alike.
    return std::pair(view.seen[column] > 0 ? 0 : blurred, lot);
  };
  return {*best_by(view.best_moves(), impression).begin(), view.ranges};
}

}  // namespace claimeven::detail
