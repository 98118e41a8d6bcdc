// A plain Monte Carlo tree search, as an opponent of another kind than ours.
#pragma once

#include <chrono>
#include <cmath>
#include <cstdint>
#include <random>
#include <vector>

#include "claimeven/board.hpp"
#include "claimeven/detail/search/kernels.hpp"

namespace claimeven::arena {

/// UCT with random play-outs, on the search's bitboards. It proves wins and losses in its tree, and
/// neither the tree nor a play-out passes over a win at once or allows one.
template <class G>
class MonteCarlo {
 public:
  using Word = typename G::Word;

  MonteCarlo(const G& geometry, std::uint64_t seed) : g(geometry), random_(seed) {}

  int choose(const Board& board, std::chrono::steady_clock::time_point deadline) {
    if (!board.winning_moves().empty()) return *board.winning_moves().begin();
    const detail::Node<G> root = detail::make_node(g, detail::Unchecked::stones(board));
    if (root.moves == 0) return *board.legal_moves().begin();
    tree_.assign(1, {});
    expand(0, root);
    while (tree_[0].children > 1 && tree_[0].proven == 0 &&
           std::chrono::steady_clock::now() < deadline) {
      for (int i = 0; i < 16 && tree_[0].proven == 0; ++i) visit(0, root);
    }
    const auto first = tree_.begin() + tree_[0].first_child;
    const auto best = std::ranges::max_element(
        first, first + tree_[0].children, {},
        [](const Branch& one) { return std::pair(one.proven, one.visits); });
    return detail::column_of(g, best->move);
  }

 private:
  static constexpr float exploration = 0.7F;

  /// Its results are for the side that has made the move.
  struct Branch {
    Word move{};
    float wins = 0;
    float visits = 0;
    int first_child = 0;
    int children = 0;
    int proven = 0;  ///< 1 for a win, and -1 for a loss.
  };

  [[nodiscard]] detail::Node<G> after(const detail::Node<G>& node, Word move) const {
    return detail::make_node(g, node.other, node.mover | move);
  }

  void expand(int index, const detail::Node<G>& node) {
    tree_[index].first_child = static_cast<int>(tree_.size());
    tree_[index].children = detail::count(node.moves);
    for (Word moves = node.moves; moves != 0; moves = detail::without_first(moves)) {
      tree_.push_back({detail::first_of(moves)});
    }
  }

  /// For the side that has just moved.
  float play_out(detail::Node<G> node) {
    for (float result = 1; node.ply < g.cells; result = 1 - result) {
      if (node.moves == 0) return result;
      Word moves = node.moves;
      for (auto skip = (random_() >> 32) * detail::count(moves) >> 32; skip > 0; --skip) {
        moves = detail::without_first(moves);
      }
      node = after(node, detail::first_of(moves));
    }
    return 0.5F;
  }

  /// -1 if every move is proven to lose.
  [[nodiscard]] int select(const Branch& branch) const {
    const float curiosity = exploration * std::sqrt(std::log(branch.visits + 1));
    int best = -1;
    float top = -1;
    for (int i = branch.first_child; i < branch.first_child + branch.children; ++i) {
      const Branch& child = tree_[i];
      if (child.visits == 0) return i;
      const float promise = child.wins / child.visits + curiosity / std::sqrt(child.visits);
      if (child.proven == 0 && promise > top) {
        top = promise;
        best = i;
      }
    }
    return best;
  }

  float visit(int index, const detail::Node<G>& node) {
    float result = 1;
    if (node.ply == g.cells || (index != 0 && tree_[index].visits == 0 && node.moves != 0)) {
      result = play_out(node);
    } else {
      if (tree_[index].children == 0) expand(index, node);
      const int child = select(tree_[index]);
      if (child >= 0) result = 1 - visit(child, after(node, tree_[child].move));
      tree_[index].proven = child < 0 ? 1 : (tree_[child].proven > 0 ? -1 : 0);
    }
    tree_[index].visits += 1;
    tree_[index].wins += result;
    return result;
  }

  const G& g;
  std::mt19937_64 random_;
  std::vector<Branch> tree_;
};

inline int monte_carlo_move(const Board& board, std::uint64_t seed,
                            std::chrono::steady_clock::time_point deadline) {
  return detail::with_family(board.rules(), [&](const auto& g, auto /*kernel*/) {
    return MonteCarlo(g, seed).choose(board, deadline);
  });
}

}  // namespace claimeven::arena
