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

}  // namespace claimeven::detail
