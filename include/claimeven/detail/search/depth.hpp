// How deep the search for a target can go.
#pragma once

#include "claimeven/detail/rules/scores.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// In a search for `target`, one side must win: the mover if the target is positive, and otherwise
/// its opponent, to refute it. This is how many more stones that side may use.
constexpr int stones_allowed(int cells, int ply, int target) {
  return target > 0 ? win_at(cells, ply) + 1 - target : win_at(cells, ply + 1) + target;
}

/// Whether the search below a node is sure to be small.
constexpr bool is_late(int cells, int ply, int target) {
  return cells - ply <= tuning::late_empties ||
         stones_allowed(cells, ply, target) <= tuning::late_stones;
}

/// Whether a whole search is so short that it finds little in the shared table, and that the model
/// would not be in the cache.
constexpr bool is_shallow(int cells, int ply, int target) {
  return uses(tuning::Technique::shallow) &&
         stones_allowed(cells, ply, target) <= tuning::shallow_stones;
}

/// Whether a node is better searched without tables and bounds. With two stones for the opponent,
/// each child is settled by playing its moves. A shallow search meets few positions twice, so it
/// goes without for longer.
constexpr bool is_at_horizon(int cells, int ply, int target, bool shallow) {
  const int stones = shallow ? tuning::shallow_horizon + (target > 0 ? 1 : 0) : 2;
  return uses(tuning::Technique::horizon) && stones_allowed(cells, ply, target) <= stones;
}

}  // namespace claimeven::detail
