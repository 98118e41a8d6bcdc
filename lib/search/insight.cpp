#include "claimeven/detail/search/insight.hpp"

#include "claimeven/detail/search/kernel/portable.hpp"

namespace claimeven::detail {

static_assert(judge_unit == static_cast<int>(model::output_unit * tuning::model_weight / 16));

std::array<int, Rules::max_columns> judge_moves(const Board& board) {
  CLAIMEVEN_ASSERT(has_judge(board.rules()));
  const auto& g = standard_geometry;
  const Node node = make_node(g, Unchecked::stones(board));
  const portable::Children children(g, node);
  portable::Ratings<StandardGeometry> ratings{};
  portable::rate_by_model(model::judge_weights, children, portable::ChildKeys(children),
                          model::judge_target, ratings);
  std::array<int, Rules::max_columns> by_column{};
  for (int child = 0; child < children.size(); ++child) {
    by_column[column_of(g, children.move(child))] = ratings[child];
  }
  return by_column;
}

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
