// A position as the search sees it.
#pragma once

#include <optional>

#include "claimeven/detail/rules/families.hpp"

namespace claimeven::detail {

/// An unfinished game in which the side to move cannot win at once.
template <class G>
struct Node {
  using Word = typename G::Word;

  Word mover;      ///< Stones of the side to move.
  Word other;      ///< Stones of its opponent.
  Word threats;    ///< Empty cells that complete a line for the opponent.
  Word moves;      ///< Playable cells after which the opponent cannot win at once.
  Word last_move;  ///< The opponent's, if known. Only the move order reads it.
  int ply;
};

template <class G>
constexpr Node<G> make_node(const G& g, typename G::Word mover, typename G::Word other) {
  const typename G::Word stones = mover | other;
  const typename G::Word threats = threats_of(g, other, g.board & ~stones);
  return {mover, other, threats, safe_moves(g, stones, threats), 0, count(stones)};
}

template <class G>
Node<G> make_node(const G& g, const BoardStones& stones, std::optional<int> last_column = {}) {
  using Word = typename G::Word;
  Node<G> node = make_node(g, as_word<Word>(stones.mover), as_word<Word>(stones.other));
  if (last_column) {
    const Word tops = node.other & ~((node.mover | node.other) >> 1);
    node.last_move = tops & g.column_mask(*last_column);
  }
  return node;
}

/// Whether the node is all that it claims to be, on this board. For asserts.
template <class G>
constexpr bool is_sound(const G& g, const Node<G>& node) {
  const typename G::Word stones = node.mover | node.other;
  const Node<G> made = make_node(g, node.mover, node.other);
  return (stones & ~g.board) == 0 && stones != g.board && (node.mover & node.other) == 0 &&
         (stones & (stones + g.bottom_row)) == 0 && count(node.mover) == node.ply / 2 &&
         any_line(g, node.other) == 0 &&
         threats_of(g, node.mover, playable_cells(g, stones)) == 0 &&
         made.threats == node.threats && made.moves == node.moves && made.ply == node.ply;
}

}  // namespace claimeven::detail
