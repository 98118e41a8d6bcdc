// Which moves have cut off lately.
#pragma once

#include <array>

#include "claimeven/detail/search/node.hpp"
#include "claimeven/detail/search/tuning.hpp"

namespace claimeven::detail {

/// A move that worked nearby tends to work again. Repeating it also leads into positions that the
/// table already holds, which no rating of one position alone can know.
template <class G>
class History {
 public:
  using Word = typename G::Word;

  [[nodiscard]] CLAIMEVEN_INLINE int bonus(const Node<G>& node, Word move) const {
    return merits_[node.ply % 2][bit_of(move)] * tuning::merit_weight +
           (latest_[node.ply] == move ? tuning::killer_weight : 0) +
           (replies_[node.ply % 2][bit_of(node.last_move)] == move ? tuning::reply_weight : 0);
  }

  /// `move` cut off in `node`, after the moves in `failed` did not.
  CLAIMEVEN_INLINE void record(const Node<G>& node, Word move, Word failed) {
    if (!uses(tuning::Technique::history)) return;
    latest_[node.ply] = move;
    replies_[node.ply % 2][bit_of(node.last_move)] = move;
    if (failed == 0) return;
    pull(node, move, 256);
    for (; failed != 0; failed = without_first(failed)) pull(node, failed, -256);
  }

 private:
  static constexpr int bits = 8 * sizeof(Word);

  CLAIMEVEN_INLINE void pull(const Node<G>& node, Word move, int towards) {
    int& merit = merits_[node.ply % 2][bit_of(move)];
    merit += (towards - merit) >> tuning::merit_shift;
  }

  std::array<std::array<int, bits>, 2> merits_{};  ///< By player and cell; a moving average.
  std::array<Word, bits> latest_{};                ///< By ply, as there are fewer cells than bits.

  /// By player and the cell just taken, which may be unknown.
  std::array<std::array<Word, bits + 1>, 2> replies_{};
};

}  // namespace claimeven::detail
