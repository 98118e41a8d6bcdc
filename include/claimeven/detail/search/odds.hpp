// The network's view of any position that the search may meet.
#pragma once

#include <algorithm>

#include "claimeven/detail/network/network.hpp"
#include "claimeven/detail/search/node.hpp"

namespace claimeven::detail {

inline constexpr int surest_odds = 8 * network::output_one;

/// The logarithm of the odds that the side to move wins, with a draw as half, up to `surest_odds`
/// either way. The game is not over, and that side cannot win at once.
CLAIMEVEN_NOINLINE inline int odds_to_win(const network::Network& network, const Rules& rules,
                                          const BoardStones& stones) {
  const AnyGeometry& g = geometry_of(rules);
  Node<AnyGeometry> node = make_node(g, stones);
  int sign = 1;
  // The network has seen no forced move.
  for (; count(node.moves) == 1; sign = -sign) {
    if (node.ply >= g.cells - 2) return 0;
    node = make_node(g, node.other, node.mover | node.moves);
  }
  if (node.moves == 0) return -sign * surest_odds;
  const int odds = network.judge(g, {node.mover, node.other}).value;
  return sign * std::clamp(odds, -surest_odds, surest_odds);
}

}  // namespace claimeven::detail
