// A guess at the outcome on any board, by hand-made rules.
#pragma once

#include <array>

#include "claimeven/board.hpp"

namespace claimeven::detail {

/// An evaluation is the logarithm of the odds of a win, times this.
inline constexpr int evaluation_unit = 100;

/// The worth of a line that the opponent has not spoilt, by the stones that it holds: a row for
/// each length of line, from three.
inline constexpr std::array<std::array<int, Rules::max_connect>, 4> line_worth{{
    {0, 12, 22},
    {0, 6, 15, 22},
    {0, 5, 13, 26, 36},
    {0, 4, 10, 20, 34, 44},
}};
static_assert(line_worth.size() == Rules::max_connect - Rules::min_connect + 1);

/// A threat that waiting will not cash in still takes a cell from the opponent.
inline constexpr int threat_worth = 20;

/// Of having the threat that wins when the waiting moves run out, or one that the opponent's beats.
inline constexpr int zugzwang_worth = 150;
inline constexpr int outranked_worth = 40;

/// Of one threat on top of another, which wins without any waiting.
inline constexpr int stacked_worth = 200;

/// The cells that fall to `player` if every other column fills up first.
inline WideBitboard cells_due_to(const AnyGeometry& g, Player player) {
  const bool moves_last = (g.cells % 2 == 1) == (player == Player::first);
  return moves_last ? g.even_cells : g.board & ~g.even_cells;
}

/// The open lines of the owner of `stones`, who may still get the cells of `available`. A line
/// counts double if each of its empty cells is `due`, and a vertical one, which is easily stopped,
/// counts half.
inline int lines_worth(const AnyGeometry& g, WideBitboard stones, WideBitboard available,
                       WideBitboard due) {
  int doubled = 0;
  for (const int step : all_steps(g)) {
    const WideBitboard open = line_starts(g, stones | available, step);
    if (open == 0) continue;
    // The number of stones in the line that starts at each cell, in binary.
    WideBitboard ones = 0;
    WideBitboard twos = 0;
    WideBitboard fours = 0;
    WideBitboard shifted = stones;
    for (int i = 0; i < g.connect; ++i, shifted = shifted >> step) {
      const WideBitboard carry = ones & shifted;
      fours |= twos & carry;
      twos ^= carry;
      ones ^= shifted;
    }
    const WideBitboard favoured = line_starts(g, stones | (available & due), step);
    for (int held = 1; held < g.connect; ++held) {
      const WideBitboard lines = open & ((held & 1) != 0 ? ones : ~ones) &
                                 ((held & 2) != 0 ? twos : ~twos) &
                                 ((held & 4) != 0 ? fours : ~fours);
      if (lines == 0) continue;
      const int weight =
          step == vertical ? count(lines) : 2 * count(lines) + count(lines & favoured);
      doubled += weight * line_worth[g.connect - Rules::min_connect][held];
    }
  }
  return doubled / 2;
}

struct SideStones {
  WideBitboard stones;
  WideBitboard due;
  WideBitboard threats;  ///< Those that cannot be blocked at once.
};

/// What one side has, and whether waiting would win for it if the opponent had no threats.
inline std::pair<int, bool> worth_of(const Game<AnyGeometry>& game, const SideStones& own,
                                     const SideStones& other) {
  const AnyGeometry& g = game.g;
  // The game ends at a cell that both need. A cell just above the opponent's threat comes too late.
  const WideBitboard available =
      game.empty() & up_to(g, own.threats & other.threats) & ~(other.threats << 1);
  const WideBitboard threats = own.threats & available;
  const WideBitboard unhindered = threats & up_to(g, other.threats & other.due);
  const bool stacked = (unhindered & (threats >> 1)) != 0;
  return {lines_worth(g, own.stones, available, own.due) + threat_worth * count(threats) +
              (stacked ? stacked_worth : 0),
          (unhindered & own.due) != 0};
}

/// For the side that has just moved, in a game that is not over. It looks at no tactics.
inline int evaluate(const Game<AnyGeometry>& game) {
  const AnyGeometry& g = game.g;
  const WideBitboard raised = game.empty() & ~playable_cells(g, game.stones());
  const auto side_of = [&](Player player) {
    const WideBitboard stones = game.stones(player);
    return SideStones{stones, cells_due_to(g, player), threats_of(g, stones, raised)};
  };
  const SideStones follower = side_of(opponent(game.to_move()));
  const SideStones mover = side_of(game.to_move());
  const auto [own_worth, own_waits] = worth_of(game, follower, mover);
  const auto [other_worth, other_waits] = worth_of(game, mover, follower);

  int waiting = zugzwang_worth * (static_cast<int>(own_waits) - static_cast<int>(other_waits));
  if (own_waits && other_waits) {
    // With a threat each, the side that would fill the board's last cell has to give way.
    const bool gives_way = follower.due == g.even_cells;
    waiting = (gives_way ? -1 : 1) * (zugzwang_worth - outranked_worth);
  }
  return own_worth - other_worth + waiting;
}

}  // namespace claimeven::detail
