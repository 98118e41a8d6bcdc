// A strong move without a proof: a best-first search over the network's judgements.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "claimeven/board.hpp"
#include "claimeven/detail/network/chance.hpp"
#include "claimeven/detail/search/follow_up_wins.hpp"
#include "claimeven/detail/solver/quick_range.hpp"
#include "claimeven/detail/system/mix.hpp"

namespace claimeven::detail {

struct Guess {
  int result = 0;           ///< Expected, for the side that moves, as a share of `certain`.
  std::uint32_t looks = 0;  ///< How often the search has chosen the move.
};

/// Searches by the PUCT rule. Move orders that meet, and mirror images, share a branch. What it
/// settles only steers it: scores come from the exact search alone.
class GuessTree {
 public:
  /// The next two plies do not settle the root's score. Its judgement is free, so that any limit
  /// leaves a guess.
  GuessTree(const network::Network& network, const Board& root)
      : network_(network), g(geometry_of(root.rules())), branches_(1), slots_(64) {
    move_root(root);
    nodes_ = 0;
  }

  /// To another such position of the same board. What is known stays.
  void move_root(const Board& root) {
    const BoardStones stones = canonical(Unchecked::stones(root));
    mirrored_ = stones != Unchecked::stones(root);
    root_ = branch_of(stones, /*as_root=*/true);
    moves_ = columns_of<BoardColumnSet>(g, game_of(root).safe_moves());
  }

  /// The root's safe moves. The other calls take no others.
  [[nodiscard]] BoardColumnSet moves() const { return moves_; }

  /// The work so far, in nodes of the exact search that take as long.
  [[nodiscard]] std::uint64_t nodes() const { return nodes_; }

  /// The most that one look adds to that.
  [[nodiscard]] std::uint64_t nodes_per_look() const { return nodes_per_descent + leaf_nodes(); }

  /// Follows the most promising moves to a new position, and judges it. False if the root is
  /// settled, so that there is nothing to learn.
  bool look() {
    if (branches_[root_].settled) return false;
    nodes_ += nodes_per_descent;
    follow(root_, most_promising(root_));
    return true;
  }

  /// The same, beginning with this move. False if that is settled.
  bool look_at(int column) {
    const std::uint32_t edge = edge_of(column);
    if (branches_[edges_[edge].child].settled) return false;
    nodes_ += nodes_per_descent;
    follow(root_, edge);
    return true;
  }

  /// Takes note of a move's outcome, if this much proves it.
  void learn(int column, Range proven) {
    if (!is_settled(proven, /*weak=*/true)) return;
    const std::uint32_t edge = edge_of(column);
    if (edges_[edge].child == 0) {
      const std::uint32_t child = branch_of(after(root_, edge));
      edges_[edge].child = child;
    }
    Branch& child = branches_[edges_[edge].child];
    child.result = certain - result_of(proven.lower);
    child.settled = true;
    edges_[edge].looks = std::max(edges_[edge].looks, 1U);
    update(root_);
  }

  /// A move that has had no look gets the position's result.
  [[nodiscard]] Guess guess(int column) const {
    const Edge& edge = edges_[edge_of(column)];
    return {edge.child == 0 ? branches_[root_].result : result_after(edge), edge.looks};
  }

  /// The higher, the better a move: by its looks, unless it is settled as won or lost.
  [[nodiscard]] std::int64_t trust(int column) const {
    const Edge& edge = edges_[edge_of(column)];
    const std::int64_t earned = std::int64_t{edge.looks} * certain + edge.prior;
    const Branch& child = branches_[edge.child];
    if (!child.settled || child.result == certain / 2) return earned;
    return child.result == 0 ? earned + (std::int64_t{1} << 50) : earned >> 16;
  }

 private:
  static constexpr std::uint64_t nodes_per_descent = 4;

  // In hundredths, tuned by games between settings. How far a move's prior outweighs the results
  // below it; how much worse than its position a move is taken to be before its first look; the
  // least that those two shrink to; and what the network's log-odds of moves are divided by.
  static constexpr int usual_curiosity = 62;
  static constexpr int doubt = 6;
  static constexpr int least_spread = 25;
  static constexpr int softness = 120;

  struct Branch {
    BoardStones stones;
    std::uint32_t first_edge = 0;
    std::uint32_t looks = 0;
    int first_result = 0;  ///< The network's.
    int result = 0;        ///< For the side to move.
    std::uint8_t edges = 0;
    bool settled = false;
  };

  struct Edge {
    std::uint32_t child = 0;  ///< 0 until the first look.
    std::uint32_t looks = 0;
    std::uint16_t prior = 0;
    std::uint8_t column = 0;
  };

  [[nodiscard]] std::uint64_t leaf_nodes() const { return 4 * static_cast<unsigned>(g.columns); }

  [[nodiscard]] BoardStones canonical(const BoardStones& stones) const {
    const BoardStones image{mirror(g, stones.mover), mirror(g, stones.other)};
    return key_of(image) < key_of(stones) ? image : stones;
  }
  static WideBitboard key_of(const BoardStones& stones) {
    return stones.mover + (stones.mover | stones.other);
  }

  [[nodiscard]] BoardStones after(std::uint32_t branch, std::uint32_t edge) const {
    const auto [mover, other] = branches_[branch].stones;
    const WideBitboard cell = playable_cells(g, mover | other) & g.column_mask(edges_[edge].column);
    return canonical({other, mover | cell});
  }

  [[nodiscard]] std::span<const Edge> edges_of(const Branch& branch) const {
    return std::span(edges_).subspan(branch.first_edge, branch.edges);
  }

  [[nodiscard]] int result_after(const Edge& edge) const {
    return certain - branches_[edge.child].result;
  }

  /// A symmetric position has the moves of its left half only.
  [[nodiscard]] std::uint32_t edge_of(int column) const {
    const std::span<const Edge> edges = edges_of(branches_[root_]);
    const int twin = g.columns - 1 - column;
    auto found = std::ranges::find(edges, mirrored_ ? twin : column, &Edge::column);
    if (found == edges.end()) found = std::ranges::find(edges, twin, &Edge::column);
    CLAIMEVEN_ASSERT(found != edges.end());
    return branches_[root_].first_edge + static_cast<std::uint32_t>(found - edges.begin());
  }

  /// Where the position's branch is entered, or would be.
  std::uint32_t& slot_of(const BoardStones& stones) {
    for (std::uint64_t place = mix(folded(key_of(stones)));; ++place) {
      std::uint32_t& slot = slots_[place & (slots_.size() - 1)];
      if (slot == 0 || branches_[slot].stones == stones) return slot;
    }
  }

  /// Finds or makes it. Even if its result is plain, a root needs its moves.
  std::uint32_t branch_of(const BoardStones& stones, bool as_root = false) {
    if (2 * branches_.size() > slots_.size()) {
      slots_.assign(4 * slots_.size(), 0);
      for (std::uint32_t i = 1; i < branches_.size(); ++i) slot_of(branches_[i].stones) = i;
    }
    std::uint32_t& slot = slot_of(stones);
    const bool is_new = slot == 0;
    if (is_new) {
      branches_.push_back({stones});
      slot = static_cast<std::uint32_t>(branches_.size() - 1);
    }
    Branch& branch = branches_[slot];
    if (!is_new && (!as_root || branch.edges != 0)) return slot;
    const WideBitboard moves = Game<AnyGeometry>{g, stones.mover, stones.other}.safe_moves();
    const std::optional<int> plain = as_root ? std::nullopt : plain_result(stones, moves);
    branch.settled = plain.has_value();
    if (plain) {
      branch.result = *plain;
    } else {
      add_moves(branch, moves);
    }
    return slot;
  }

  [[nodiscard]] std::optional<int> plain_result(const BoardStones& stones,
                                                WideBitboard moves) const {
    if (moves == 0) return 0;
    if (count(stones.mover | stones.other) >= g.cells - 2) return certain / 2;
    if (has_plain_win(Unchecked::board(g.rules, stones))) return certain;
    return std::nullopt;
  }

  void add_moves(Branch& branch, WideBitboard moves) {
    network::Judgement judgement{};
    if (without_first(moves) != 0) {
      judgement = network_.judge(g, branch.stones);
      nodes_ += leaf_nodes();
      branch.looks = 1;
    }
    branch.first_result = branch.result = chance_of(judgement.value);

    const auto columns = columns_of<BoardColumnSet>(g, moves);
    int top = judgement.moves[*columns.begin()];
    for (const int column : columns) top = std::max(top, judgement.moves[column]);
    const bool symmetric = mirror(g, key_of(branch.stones)) == key_of(branch.stones);
    std::array<std::int64_t, Rules::max_columns> shares{};
    std::int64_t sum = 0;
    for (const int column : columns) {
      const int share = 1 + decayed((top - judgement.moves[column]) * 100 / softness);
      shares[symmetric ? std::min(column, g.columns - 1 - column) : column] += share;
      sum += share;
    }
    branch.first_edge = static_cast<std::uint32_t>(edges_.size());
    for (const int column : columns) {
      if (shares[column] == 0) continue;
      edges_.push_back({.prior = static_cast<std::uint16_t>(shares[column] * (certain - 1) / sum),
                        .column = static_cast<std::uint8_t>(column)});
      ++branch.edges;
    }
  }

  /// Rounded down. A square root is rounded correctly everywhere.
  static std::int64_t root_of(std::int64_t number) {
    return static_cast<std::int64_t>(std::sqrt(static_cast<double>(number)));
  }

  [[nodiscard]] std::uint32_t most_promising(std::uint32_t index) const {
    const Branch& branch = branches_[index];
    // Near a sure result all differences are small, so curiosity and doubt shrink with them.
    const std::int64_t spread =
        std::max<std::int64_t>(2 * root_of(std::int64_t{branch.result} * (certain - branch.result)),
                               certain * least_spread / 100);
    const std::int64_t curiosity =
        root_of(std::int64_t{branch.looks} << 16) * spread / certain * usual_curiosity / 100;
    const std::int64_t unseen = branch.result - spread * doubt / 100;
    std::uint32_t best = 0;
    std::int64_t top = -certain;
    for (std::uint32_t i = branch.first_edge; i < branch.first_edge + branch.edges; ++i) {
      const Edge& edge = edges_[i];
      const bool lost = branches_[edge.child].settled && result_after(edge) == 0;
      const std::int64_t promise = lost ? 1 - certain
                                        : (edge.child == 0 ? unseen : result_after(edge)) +
                                              (curiosity * edge.prior >> 8) / (1 + edge.looks);
      if (promise > top) {
        top = promise;
        best = i;
      }
    }
    return best;
  }

  void follow(std::uint32_t index, std::uint32_t edge) {
    std::uint32_t child = edges_[edge].child;
    if (child == 0) {
      child = branch_of(after(index, edge));
      edges_[edge].child = child;
    }
    // A child that is new, or has had more looks by other moves, has something to tell already.
    if (!branches_[child].settled && branches_[child].looks <= edges_[edge].looks) {
      follow(child, most_promising(child));
    }
    ++edges_[edge].looks;
    ++branches_[index].looks;
    update(index);
  }

  /// The mean of the moves that may not be lost, each by the square of its looks. That is near to
  /// minimax where the search is sure, and near to a plain mean where it is not.
  void update(std::uint32_t index) {
    Branch& branch = branches_[index];
    std::int64_t weights = branch.edges == 1 ? 0 : 1;
    std::int64_t sum = weights * branch.first_result;
    int assured = 0;
    bool all_settled = true;
    for (const Edge& edge : edges_of(branch)) {
      const bool settled = branches_[edge.child].settled;
      all_settled = all_settled && settled;
      if (settled) assured = std::max(assured, result_after(edge));
      if (settled && result_after(edge) == 0) continue;
      const std::int64_t weight = std::int64_t{edge.looks} * edge.looks;
      weights += weight;
      sum += weight * result_after(edge);
    }
    branch.settled = all_settled || assured == certain;
    branch.result = branch.settled ? assured : std::max(assured, static_cast<int>(sum / weights));
  }

  network::Network network_;
  const AnyGeometry& g;
  std::vector<Branch> branches_;  ///< The first stands for none.
  std::vector<Edge> edges_;
  std::vector<std::uint32_t> slots_;  ///< A hash table of the branches.
  std::uint32_t root_ = 0;
  BoardColumnSet moves_;
  bool mirrored_ = false;
  std::uint64_t nodes_ = 0;
};

}  // namespace claimeven::detail
