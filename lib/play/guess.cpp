#include "play/guess.hpp"

#include <cmath>
#include <optional>
#include <vector>

#include "claimeven/detail/driver.hpp"
#include "play/rated_children.hpp"

namespace claimeven::detail {
namespace {

/// How far a move's first impression outweighs its results.
constexpr float exploration = 2.0F;

/// Ratings are divided by this, as the move order is surer of itself than a prior should be.
constexpr float temperature = 2.0F;

/// More than any playout takes.
constexpr std::uint64_t nodes_per_round = Standard::cells;

/// For the side to move, if the next three plies settle it.
std::optional<int> plain_outcome(const Node& node) {
  if (node.moves == 0) return -1;
  if (node.ply >= Standard::cells - 2) return 0;
  return std::nullopt;
}

bool has_sure_win(const portable::Children<Standard>& children) {
  return children.unstoppable() != 0 ||
         portable::SureMoveFinder<Standard>(children, 1).find().bound > 0;
}

class Tree {
 public:
  explicit Tree(const Node& root) : branches_{{.node = root}} { expand(0); }

  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// Follows the most promising moves to a leaf, plays the game out, and records its outcome.
  void grow() { visit(0); }

  [[nodiscard]] Guess guess() const {
    Guess guess{.nodes = nodes_};
    for (const Branch& child : children_of(0)) {
      const int column = column_of(child.node.last_move);
      guess.outcome[column] = -child.mean();
      guess.trust[column] = child.visits + child.prior;
      if (child.proven) guess.trust[column] -= 2 * branches_[0].visits * child.mean();
    }
    return guess;
  }

 private:
  struct Branch {
    Node node;
    float prior = 1;
    float visits = 0;
    float total = 0;              ///< Of the outcomes, for the side to move in `node`.
    std::optional<int> proven{};  ///< The same side's outcome.
    std::size_t first_child = 0;
    std::size_t children = 0;

    [[nodiscard]] float mean() const {
      return proven ? static_cast<float>(*proven) : total / std::max(1.0F, visits);
    }
  };

  [[nodiscard]] std::span<const Branch> children_of(std::size_t index) const {
    return std::span(branches_).subspan(branches_[index].first_child, branches_[index].children);
  }

  void expand(std::size_t index) {
    const Node node = branches_[index].node;
    const RatedChildren rated(node);
    if (index != 0 && has_sure_win(rated.children)) branches_[index].proven = 1;
    const int top = rated.ratings[rated.top()];
    const std::size_t first = branches_.size();
    float sum = 0;
    for (int child = 0; child < rated.children.size(); ++child) {
      const Node next = rated.children.node(child);
      const auto lag = static_cast<float>(rated.ratings[child] - top);
      branches_.push_back({.node = next,
                           .prior = std::exp(lag / (RatedChildren::unit * temperature)),
                           .proven = plain_outcome(next)});
      sum += branches_.back().prior;
    }
    for (Branch& child : std::span(branches_).subspan(first)) child.prior /= sum;
    branches_[index].first_child = first;
    branches_[index].children = branches_.size() - first;
  }

  /// The PUCT rule. A move that has not been tried is taken to be as good as its position.
  [[nodiscard]] std::size_t select(std::size_t index) const {
    const Branch& parent = branches_[index];
    const float curiosity = exploration * std::sqrt(parent.visits + 1);
    const auto promise = [&](const Branch& child) {
      if (child.proven) return child.mean() * -infinity;
      return (child.visits > 0 ? -child.mean() : parent.mean()) +
             curiosity * child.prior / (1 + child.visits);
    };
    const std::span<const Branch> children = children_of(index);
    return parent.first_child +
           static_cast<std::size_t>(std::ranges::max_element(children, {}, promise) -
                                    children.begin());
  }

  int visit(std::size_t index) {
    ++nodes_;
    const bool leaf = branches_[index].children == 0;
    if (leaf && !branches_[index].proven) expand(index);
    int outcome = 0;
    if (const std::optional<int> proven = branches_[index].proven) {
      outcome = *proven;
    } else if (leaf) {
      outcome = play_out(branches_[index].node);
    } else {
      outcome = -visit(select(index));
      if (index != 0) branches_[index].proven = proven_by_children(index);
    }
    branches_[index].visits += 1;
    branches_[index].total += static_cast<float>(outcome);
    return outcome;
  }

  [[nodiscard]] std::optional<int> proven_by_children(std::size_t index) const {
    int best = -1;
    bool all = true;
    for (const Branch& child : children_of(index)) {
      all = all && child.proven;
      best = std::max(best, -child.proven.value_or(1));
    }
    return all || best == 1 ? std::optional(best) : std::nullopt;
  }

  int play_out(Node node) {
    for (int side = 1;; side = -side) {
      if (const std::optional<int> outcome = plain_outcome(node)) return side * *outcome;
      ++nodes_;
      const RatedChildren rated(node);
      if (has_sure_win(rated.children)) return side;
      node = rated.children.node(rated.top());
    }
  }

  std::vector<Branch> branches_;
  std::uint64_t nodes_ = 0;
};

}  // namespace

Guess guess_moves(const Position& position, const Limits& limits) {
  Tree tree(node_of(position));
  while (tree.nodes() + nodes_per_round <= limits.nodes.value_or(0) &&
         !(limits.cancel != nullptr && limits.cancel->load(std::memory_order_relaxed)) &&
         !(limits.deadline && std::chrono::steady_clock::now() >= *limits.deadline)) {
    tree.grow();
  }
  return tree.guess();
}

}  // namespace claimeven::detail
