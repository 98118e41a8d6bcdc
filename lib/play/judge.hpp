// A learned guess at the outcome of each move. docs/playing.md describes it.
#pragma once

#include "claimeven/detail/search/kernel/portable.hpp"

namespace claimeven::detail {

struct JudgedChildren {
  /// A rating is the logarithm of the odds that the move wins, times this.
  static constexpr int unit = static_cast<int>(model::output_unit * tuning::model_weight / 16);

  /// `node` has a move, and must outlive this.
  explicit JudgedChildren(const Node& node) : children(node) {
    portable::rate_by_model(model::judge_weights, children, portable::Outlook<Standard>(children),
                            model::judge_target, ratings);
  }

  portable::Children<Standard> children;
  portable::Ratings ratings{};
};

}  // namespace claimeven::detail
