#include "claimeven/detail/search/follow_up_wins.hpp"

#include "claimeven/detail/search/kernel/portable.hpp"

namespace claimeven::detail {

std::optional<int> sure_win(const Board& board) {
  return with_geometry(board.rules(), [&](const auto& g) {
    const Node node = make_node(g, Unchecked::stones(board));
    const portable::Children children(g, node);
    const Proof sure = portable::SureMoveFinder(children, 1).find();
    return sure.bound > 0 ? std::optional(column_of(g, sure.move)) : std::nullopt;
  });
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
