#include "claimeven/detail/search/follow_up_wins.hpp"

#include "claimeven/detail/search/kernel/portable.hpp"

namespace claimeven::detail {

bool has_plain_win(const Board& board) {
  const auto wins = [&](const auto& g) {
    const Node node = make_node(g, Unchecked::stones(board));
    const portable::Children children(g, node);
    return children.unstoppable() != 0 || portable::SureMoveFinder(children, 1).find().bound > 0;
  };
  return with_geometry(board.rules(), wins);
}

WideBitboard deciding_threats(const Board& board) {
  const AnyGeometry& g = geometry_of(board.rules());
  const Node node = make_node(g, Unchecked::stones(board));
  const portable::FollowUp position(g, node.other, node.mover, node.threats);
  portable::Flips flips(g, position.threats & position.raised_odd(), node.ply);
  for (WideBitboard flipped; flips.next(flipped);) {
    const portable::Pairing pairing(position, flipped);
    const WideBitboard claimed = position.threats & pairing.claimed & pairing.reach;
    if (claimed != 0 && portable::pairing_bound(position, flipped) > 0) {
      return claimed;
    }
  }
  return 0;
}

}  // namespace claimeven::detail
