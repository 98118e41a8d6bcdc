#include "claimeven/detail/search/judge.hpp"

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

}  // namespace claimeven::detail
