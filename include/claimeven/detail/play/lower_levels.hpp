// Levels 1 to 9: exact sight for some stones ahead, and instinct beyond.
#pragma once

#include "claimeven/detail/play/line_values.hpp"
#include "claimeven/detail/play/look_ahead.hpp"
#include "claimeven/detail/play/pick.hpp"
#include "claimeven/detail/solver/guess.hpp"

namespace claimeven::detail {

struct Level {
  /// Out of 100 moves, those in which it sees the opponent's next stone, two stones, and so on.
  std::array<int, 8> sight;

  /// Out of 100 moves that see two stones, those in which it asks the network.
  int judging;

  /// It then has this many looks, beyond one for each move.
  int looks;

  /// Moves whose log-odds differ by less than this, in hundredths, can look equal.
  int blur;
};

/// Set so that each level scores 60 to 80% against the one below, in `claimeven-arena ladder`.
inline constexpr std::array<Level, 9> lower_levels{{
    {{15}, 0, 0, 0},
    {{53, 18}, 0, 0, 0},
    {{80, 45, 10}, 0, 0, 0},
    {{93, 68, 30}, 15, 0, 400},
    {{99, 86, 55, 20}, 45, 0, 350},
    {{100, 96, 80, 50}, 80, 0, 280},
    {{100, 100, 100, 80}, 100, 0, 200},
    {{100, 100, 100, 100, 100}, 100, 8, 120},
    {{100, 100, 100, 100, 100, 100, 100, 100}, 100, 40, 60},
}};

/// The least blur in the first plies. Without it the sharp levels play the same few games, and one
/// learned line beats them for ever. Blur costs less strength this early than later.
inline constexpr std::array opening_blur{800, 560, 480, 420, 380, 300, 220, 160, 120, 90};

/// Moves whose line_values() differ by less than this can look equal.
inline constexpr int line_blur = 24;

struct Instinct {
  ColumnValues values{};
  int blur = line_blur;
  std::uint64_t nodes = 0;
};

/// By lines, if the limits do not allow a look at each move.
inline Instinct instinct_of_network(const Prover& prover, const Board& board, const Level& level) {
  GuessTree tree(prover.engine().network(), board);
  const auto may_look = [&] {
    return prover.nodes() + tree.nodes() + tree.nodes_per_look() <=
               prover.limits().nodes.value_or(unlimited) &&
           !is_interrupted(prover.limits());
  };
  for (const int column : tree.moves()) {
    if (!may_look()) return {line_values(board), line_blur, tree.nodes()};
    tree.look_at(column);
  }
  for (int look = 0; look < level.looks && may_look(); ++look) tree.look();

  const int least_blur = board.ply() < std::ssize(opening_blur) ? opening_blur[board.ply()] : 0;
  Instinct instinct{.blur = std::max(level.blur, least_blur), .nodes = tree.nodes()};
  for (const int column : tree.moves()) {
    instinct.values[column] = log_odds_of(tree.guess(column).result) * 100 / network::output_one;
  }
  return instinct;
}

inline Pick pick_by_sight(const Prover& prover, Driver<Board>& driver, const MoveOptions& options) {
  const Level& level =
      lower_levels.at(static_cast<std::size_t>(options.level - MoveOptions::min_level));
  const Board& board = driver.position();
  const auto draw = [&](int what, int limit) {
    return static_cast<int>(seeded_tiebreak(board, what, options.seed) %
                            static_cast<unsigned>(limit));
  };
  const int attention = draw(Rules::max_columns, 100);
  const auto stones = static_cast<int>(
      std::ranges::count_if(level.sight, [&](int moves) { return attention < moves; }));
  const ForeseenScores foreseen = look_ahead(driver, {std::max(stones, 1), stones});

  // The network knows of near threats, so a player who overlooks those may not ask it.
  Instinct instinct;
  if (stones < 2) {
    instinct.values = line_values(board, board.to_move());
  } else if (draw(Rules::max_columns + 1, 100) < level.judging &&
             !range_without_search(board).is_exact()) {
    instinct = instinct_of_network(prover, board, level);
  } else {
    instinct.values = line_values(board);
  }
  const auto impression = [&](int column) {
    const int blurred = instinct.values[column] + draw(column, instinct.blur);
    // Wins that are in sight are all alike.
    return std::pair(foreseen.scores[column] > 0 ? 0 : blurred,
                     seeded_tiebreak(board, column, options.seed));
  };
  return {*best_by(foreseen.best_moves(), impression).begin(), foreseen.ranges, instinct.nodes};
}

}  // namespace claimeven::detail
