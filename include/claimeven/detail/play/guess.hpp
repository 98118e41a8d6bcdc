// A strong move without a proof.
#pragma once

#include <array>
#include <cmath>
#include <cstdint>
#include <vector>

#include "claimeven/detail/play/move_ratings.hpp"
#include "claimeven/detail/search/follow_up_wins.hpp"
#include "claimeven/detail/search/judge.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/solver.hpp"

namespace claimeven::detail {

struct Guess {
  /// For each column: the trust that the move has earned, and its mean outcome from -1 to 1.
  std::array<float, Rules::max_columns> trust{};
  std::array<float, Rules::max_columns> outcome{};
  std::uint64_t nodes = 0;
};

/// How far a move's first impression outweighs the values found below it.
inline constexpr float exploration = 2.0F;

/// Ratings are divided by this for the first impression, so that doubtful moves get a look too.
inline constexpr float prior_temperature = 3.0F;

/// A leaf takes about as long as this many nodes of the exact search.
inline std::uint64_t nodes_per_leaf(const Rules& rules) {
  return has_judge(rules) ? 8 : 4 * rules.columns();
}

class GuessTree {
 public:
  explicit GuessTree(const Board& root) : branches_{{.board = root}} { expand(0); }

  /// Follows the most promising moves to a leaf, and judges the moves there.
  void grow() { visit(0); }

  [[nodiscard]] Guess guess(std::uint64_t nodes) const {
    Guess guess{.nodes = nodes};
    for (const Branch& child : children_of(0)) {
      const int column = child.column;
      guess.outcome[column] = child.value;
      guess.trust[column] = child.visits + child.prior;
      if (child.proven) guess.trust[column] += 2 * branches_[0].visits * child.value;
    }
    return guess;
  }

 private:
  struct Branch {
    Board board;
    int column = 0;   ///< Of the move that led here.
    float value = 0;  ///< From -1 to 1, for the side that has just moved: a mean, unless proven.
    bool proven = false;
    float prior = 1;
    float visits = 1;
    std::uint32_t first_child = 0;
    std::uint32_t children = 0;
  };

  [[nodiscard]] std::span<const Branch> children_of(std::size_t index) const {
    return std::span(branches_).subspan(branches_[index].first_child, branches_[index].children);
  }

  void expand(std::size_t index) {
    const Board board = branches_[index].board;
    const auto ratings = rate_moves(board);
    const std::optional<int> sure = sure_win(board);
    const auto safe_moves = [](auto game) {
      return columns_of<BoardColumnSet>(game.g, game.safe_moves());
    };
    const std::size_t first = branches_.size();
    float sum = 0;
    for (const int column : with_game(board, safe_moves)) {
      Branch& child = branches_.emplace_back(Branch{board.after(column), column});
      const float log_odds = static_cast<float>(ratings[column]) / judge_unit;
      const bool wins = with_game(child.board, safe_moves).empty() || sure == column;
      child.proven = wins || child.board.ply() >= board.rules().cells() - 2;
      child.value = child.proven ? static_cast<float>(wins) : std::tanh(log_odds / 2);
      sum += child.prior = std::exp(std::clamp(log_odds, -20.0F, 20.0F) / prior_temperature);
    }
    for (Branch& child : std::span(branches_).subspan(first)) child.prior /= sum;
    branches_[index].first_child = static_cast<std::uint32_t>(first);
    branches_[index].children = static_cast<std::uint32_t>(branches_.size() - first);
  }

  /// The PUCT rule.
  [[nodiscard]] std::size_t select(std::size_t index) const {
    const float curiosity = exploration * std::sqrt(branches_[index].visits);
    const auto promise = [&](const Branch& child) {
      return child.proven ? child.value * infinity
                          : child.value + curiosity * child.prior / child.visits;
    };
    const std::span<const Branch> children = children_of(index);
    const auto best = std::ranges::max_element(children, {}, promise);
    return branches_[index].first_child + static_cast<std::size_t>(best - children.begin());
  }

  /// Gives the value that was found at the leaf, for the side that has just moved.
  float visit(std::size_t index) {
    if (branches_[index].proven) {
      branches_[index].visits += 1;
      return branches_[index].value;
    }
    const bool leaf = branches_[index].children == 0;
    if (leaf) expand(index);
    const float below = leaf ? 0 : visit(select(index));

    Branch& branch = branches_[index];
    const std::span<const Branch> children = children_of(index);
    const Branch& best = *std::ranges::max_element(
        children, {}, [](const Branch& child) { return std::pair(child.value, child.proven); });
    branch.proven = index != 0 && best.proven &&
                    (best.value > 0 || std::ranges::all_of(children, &Branch::proven));
    const float value = leaf || branch.proven ? -best.value : -below;
    branch.visits += 1;
    branch.value = branch.proven ? value : branch.value + (value - branch.value) / branch.visits;
    return value;
  }

  std::vector<Branch> branches_;
};

/// A best-first search by the PUCT rule, over the outcomes that rate_moves() guesses.
/// It stops at the limits, which include one on nodes. The next two plies do not settle the
/// score.
inline Guess guess_moves(const Board& board, const Limits& limits) {
  GuessTree tree(board);
  const std::uint64_t leaf = nodes_per_leaf(board.rules());
  std::uint64_t nodes = 0;
  for (; nodes + leaf <= limits.nodes.value_or(0) && !is_interrupted(limits); nodes += leaf) {
    tree.grow();
  }
  return tree.guess(nodes);
}

}  // namespace claimeven::detail
