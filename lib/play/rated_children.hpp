// The search's learned move order, as a judge of moves outside a search.
#pragma once

#include "claimeven/detail/kernel/portable.hpp"

namespace claimeven::detail {

struct RatedChildren {
  /// The difference in ratings that stands for a factor of e in the odds.
  static constexpr int unit = static_cast<int>(model::output_unit * tuning::model_weight / 16);

  /// `node` has a move, and must outlive this.
  explicit RatedChildren(const Node& node) : children(node) {
    if (children.size() == 1) return;
    portable::rate_by_model(children, portable::Outlook<Standard>(children),
                            node.ply % 2 == 0 ? 1 : 0, ratings);
  }

  [[nodiscard]] int top() const {
    return static_cast<int>(std::max_element(ratings.begin(), ratings.begin() + children.size()) -
                            ratings.begin());
  }

  portable::Children<Standard> children;
  portable::Ratings ratings{};
};

}  // namespace claimeven::detail
