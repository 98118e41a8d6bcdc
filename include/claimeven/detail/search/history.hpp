// Which moves have cut off lately.
#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "claimeven/detail/search/node.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// A move that worked nearby tends to work again. Repeating it also leads into positions that the
/// table already holds, which no rating of one position alone can know.
class History {
 public:
  [[nodiscard]] CLAIMEVEN_INLINE int bonus(const Node& node, Bitboard move) const {
    const int cell = std::countr_zero(move);
    return merits_[node.ply % 2][cell] * tuning::merit_weight +
           (latest_[node.ply] == move ? tuning::killer_weight : 0) +
           (replies_[node.ply % 2][std::countr_zero(node.last_move)] == move ? tuning::reply_weight
                                                                             : 0);
  }

  /// `move` cut off in `node`, after the moves in `failed` did not.
  CLAIMEVEN_INLINE void record(const Node& node, Bitboard move, Bitboard failed) {
    if (!uses(tuning::Technique::history)) return;
    latest_[node.ply] = move;
    replies_[node.ply % 2][std::countr_zero(node.last_move)] = move;
    if (failed == 0) return;
    pull(node, move, 256);
    for (; failed != 0; failed &= failed - 1) pull(node, failed, -256);
  }

 private:
  CLAIMEVEN_INLINE void pull(const Node& node, Bitboard move, int towards) {
    int& merit = merits_[node.ply % 2][std::countr_zero(move)];
    merit += (towards - merit) >> tuning::merit_shift;
  }

  std::array<std::array<int, 64>, 2> merits_{};        ///< By player and cell; a moving average.
  std::array<Bitboard, 64> latest_{};                  ///< By ply.
  std::array<std::array<Bitboard, 65>, 2> replies_{};  ///< By player and the cell just taken.
};

}  // namespace claimeven::detail
