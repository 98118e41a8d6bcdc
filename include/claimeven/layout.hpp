// Boards as arrays of numbers, laid out as other programs have them. docs/notation.md has the
// table.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "claimeven/board.hpp"
#include "claimeven/export.h"

namespace claimeven {

/// Later releases may add layouts; the values here stay.
enum class Layout {
  grid = 0,         ///< Rows from the top. 0, 1 for the first player, and 2.
  signed_grid = 1,  ///< The same with -1 for 2. Its name as text is "signed".
  relative = 2,     ///< The same with +1 for the observer, and -1.
  pettingzoo = 3,   ///< Rows from the top. A cell is two flags: the observer's, then the other's.
  pgx = 4,          ///< As pettingzoo.
  openspiel = 5,    ///< Planes for the first player, the second and empty. Rows from the bottom.
  kaggle = 6,       ///< As grid, but flat.
  uci = 7,          ///< Columns from the bottom. 0, 2 for the first player, and 1; or b, x and o.
  /// As openspiel, with the other's plane and then the observer's: OpenSpiel's tensor with
  /// egocentric_obs_tensor, and its only one in 1.5 and 1.6.1.
  openspiel_egocentric = 8,
};

/// Every layout, in the order of their values.
CLAIMEVEN_API std::span<const Layout> layouts();

CLAIMEVEN_API std::string_view to_string(Layout layout);

/// From its name. Throws Error, which lists the names.
CLAIMEVEN_API Layout parse_layout(std::string_view name);

/// The dimensions of an array, outermost first: {6, 7, 2} for pettingzoo on the usual board.
CLAIMEVEN_API std::vector<int> array_shape(Layout layout, const Rules& rules = {});

/// The numbers of an array in their order, with the last dimension running fastest. Without an
/// `observer`, it is the side to move.
CLAIMEVEN_API std::vector<std::int8_t> to_array(const Board& board, Layout layout,
                                                std::optional<Player> observer = std::nullopt);

}  // namespace claimeven
