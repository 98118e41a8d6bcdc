// The six classes of benchmark positions, as Pascal Pons defined them.
#pragma once

#include <array>
#include <string_view>

namespace claimeven::io {

struct PositionClass {
  std::string_view name;
  int first_ply;  ///< Moves played.
  int last_ply;
  int fewest_left;  ///< Moves left under perfect play.
  int most_left;
};

inline constexpr std::array<PositionClass, 6> position_classes{{
    {"end-easy", 29, 41, 1, 14},
    {"middle-easy", 15, 28, 1, 14},
    {"middle-medium", 15, 27, 15, 28},
    {"begin-easy", 4, 14, 1, 14},
    {"begin-medium", 4, 14, 15, 28},
    {"begin-hard", 1, 13, 29, 42},
}};

}  // namespace claimeven::io
