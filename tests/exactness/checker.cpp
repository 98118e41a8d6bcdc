#include "checker.hpp"

#include <gtest/gtest.h>

#include <iostream>
#include <random>
#include <tuple>
#include <unordered_map>

#include "claimeven/detail/search/family_engine.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/search/kernels.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "support/late_game.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using namespace detail;

/// The same stones with the columns as far apart as `g` has them.
template <class G>
BoardStones spread(const G& g, const BoardStones& stones) {
  const AnyGeometry& from = geometry_of(g.rules);
  if (from.stride == g.stride) return stones;
  BoardStones moved;
  for (int column = 0; column < g.columns; ++column) {
    const int bits = column * (g.stride - from.stride);
    moved.mover |= moved_up(stones.mover & from.column_mask(column), bits);
    moved.other |= moved_up(stones.other & from.column_mask(column), bits);
  }
  return moved;
}

template <class G>
class SpreadEngine : public FamilyEngine<G> {
 public:
  /// The table is tiny, so that entries are overwritten all the time.
  SpreadEngine(const G& geometry, Kernel<G> kernel)
      : FamilyEngine<G>(geometry, kernel, network::portable_layers, 16 << 10), g_(geometry) {}

  std::optional<ColumnProof> search(const Question& question, Prover& prover, int member,
                                    ThreadTables& tables, std::uint64_t allowance) override {
    Question moved = question;
    moved.stones = spread(g_, question.stones);
    return FamilyEngine<G>::search(moved, prover, member, tables, allowance);
  }

 private:
  G g_;
};

template <class G>
class FamilyChecker final : public Checker {
 public:
  using Word = typename G::Word;

  FamilyChecker(const G& geometry, Kernel<G> Kernels::*family) : g(geometry) {
    static std::set<InstructionSet> named;
    Kernel<G> last = nullptr;
    for (const auto set : {InstructionSet::portable, InstructionSet::avx2, InstructionSet::avx512,
                           InstructionSet::neon}) {
      const Kernels* const kernels = kernels_for(set);
      if (kernels != nullptr && kernels->*family != last) {
        engines_.push_back(std::make_unique<SpreadEngine<G>>(g, last = kernels->*family));
      } else if (kernels == nullptr && named.insert(set).second) {
        std::cout << "Skipped: the " << to_string(set)
                  << " kernel, which this processor does not run\n";
      }
    }
  }

  int check_all_after(const std::vector<int>& moves) override {
    scores_.clear();
    if (keys_.size() > 4'000'000) keys_.clear();
    return visit(Board::from_columns(moves, g.rules), PlainBoard(moves, g.rules));
  }

  void check_endings(int empty_cells, std::size_t positions) override {
    while (checked_ < positions && !::testing::Test::HasFailure()) {
      check_all_after(game_with(empty_cells, empty_cells + 1));
    }
  }

  void check_samples(int fewest_empty, int most_empty, int samples) override {
    PlainSolver reference;
    for (int i = 0; i < samples && !::testing::Test::HasFailure(); ++i) {
      const std::vector<int> moves = game_with(fewest_empty, most_empty);
      check(Board::from_columns(moves, g.rules), reference.solve(PlainBoard(moves, g.rules)));
    }
  }

  [[nodiscard]] std::size_t checked() const override { return checked_; }

  [[nodiscard]] std::set<std::string> unused_rules() const override {
    std::set<std::string> unused;
    for (std::size_t rule = 0; rule < names.size(); ++rule) {
      if (((used_ >> rule) & 1) == 0) unused.insert(names[rule]);
    }
    return unused;
  }

 private:
  // The first two are in the order of portable::LineRule.
  enum Rule {
    aftereven,
    baseinverse,
    claimeven,
    cut_off,
    flip,
    trade,
    claims,
    claimed_win,
    claimed_bases,
    deadline,
    before,
    link,
    key
  };
  static constexpr std::array names{
      "aftereven",   "baseinverse",   "claimeven", "cut-off", "flip", "trade",     "claims",
      "claimed win", "claimed bases", "deadline",  "before",  "link", "shared key"};

  std::vector<int> game_with(int fewest_empty, int most_empty) {
    const int empty = fewest_empty + static_cast<int>(random_() % (most_empty - fewest_empty + 1));
    return late_game(random_, g.rules, std::max(0, g.cells - empty));
  }

  Node<G> node_of(const Board& board) const {
    return make_node(g, spread(g, Unchecked::stones(board)));
  }

  int visit(const Board& board, const PlainBoard& plain) {
    if (const auto known = scores_.find(plain.id()); known != scores_.end()) return known->second;
    if (::testing::Test::HasFailure()) return 0;
    int score = plain.over() ? plain.final_score() : -99;
    for (int column = 0; column < g.columns; ++column) {
      EXPECT_EQ(board.can_play(column), plain.can_play(column)) << board;
      if (plain.can_play(column)) {
        score = std::max(score, -visit(board.after(column), plain.after(column)));
      }
    }
    check(board, score);
    check_children(board, plain);
    return scores_[plain.id()] = score;
  }

  void check(const Board& board, int score) {
    ++checked_;
    std::optional<std::uint64_t> nodes;
    for (std::size_t i = 0; i < engines_.size(); ++i) {
      Prover prover(*engines_[i]);
      Driver driver(prover, board);
      driver.solve();
      ASSERT_EQ(driver.range().lower, score) << "kernel " << i << '\n' << board;
      ASSERT_EQ(driver.range().upper, score) << "kernel " << i << '\n' << board;
      ASSERT_EQ(prover.nodes(), nodes.value_or(prover.nodes())) << "kernel " << i << '\n' << board;
      nodes = prover.nodes();
    }
    if (!board.is_over() && board.winning_moves().empty()) check_rules(board, -score);
  }

  /// Each strategy by itself, whether or not the search would try it.
  void check_rules(const Board& board, int follower_score) {
    const Node<G> node = node_of(board);
    const portable::FollowUp position(g, node.other, node.mover, node.threats);
    const bool odd = (g.cells - node.ply) % 2 != 0;
    const Word odd_threats = position.threats & position.raised_odd();
    const auto claim = [&](Rule rule, int bound, unsigned helpers = 0) {
      if (bound == portable::no_bound) return;
      used_ |= 1U << rule | helpers;
      ASSERT_LE(bound, follower_score) << names[rule] << '\n' << board;
    };

    portable::Flips flips(g, odd_threats, node.ply);
    for (Word flipped = 0; flips.next(flipped);) {
      const portable::Pairing pairing(position, flipped);
      const Word uncut = position.attacker | (position.empty & ~pairing.claimed);
      unsigned helpers = any_line(g, uncut) != any_line(g, pairing.open) ? 1U << cut_off : 0;
      const auto witness = [&](portable::LineRule rule) {
        helpers |= 1U << static_cast<int>(rule);
      };
      const int bound = portable::pairing_bound(position, flipped, witness);
      claim(flipped == 0 ? claimeven : flip, bound, helpers);
      if (bound == portable::no_bound) continue;
      // The vector test may pass a pairing that fails, but must pass each that holds.
      ASSERT_NE(portable::pairing_candidates(position, flipped, bound), 0U) << board;
    }

    // Claims are unsound if they reach a target above the score, and used if they reach any.
    portable::LineList<G> lines;
    if (lines.fill(g, node.mover, position.empty, threats_of(g, node.mover, position.empty))) {
      for (const int target : {std::min(follower_score, 0) + 1, std::min(follower_score, 1), 0, 1,
                               -win_at(g.cells, node.ply + 4)}) {
        const portable::ClaimGoal<G> goal(g, node.ply, target);
        portable::ClaimSearch<G> search(position, goal);
        const int bound = search.bound(lines);
        const auto bit = [](bool used, Rule rule) { return used ? 1U << rule : 0; };
        claim(target > 0 ? claimed_win : claims, bound,
              bit(search.claims().bases != 0, claimed_bases) |
                  bit(search.met_deadline(), deadline) | bit(search.claims().guarded != 0, before) |
                  bit(search.claims().linked != 0, link));
      }
    }
    for (Word rest = odd ? 0 : odd_threats; rest != 0; rest = without_first(rest)) {
      if (portable::trade_holds(position, first_of(rest))) claim(trade, 0);
    }
  }

  /// Equal keys must mean equal scores, and a move that comes with a bound must achieve it.
  void check_children(const Board& board, const PlainBoard& plain) {
    if (range_without_search(board).is_exact() || ::testing::Test::HasFailure()) return;
    const Node<G> node = node_of(board);
    const portable::Children children(g, node);
    const portable::ChildKeys keys(children);
    int best = -99;
    for (int child = 0; child < children.size(); ++child) {
      const auto [mover, other, ply] = keys.key(child);
      const PlainBoard::Id id = plain.after(column_of(g, children.move(child))).id();
      const int score = -scores_.at(id);
      const auto [first_score, first_id] =
          keys_.try_emplace({mover, other, ply}, score, id).first->second;
      ASSERT_EQ(score, first_score) << "key of child " << child << '\n' << board;
      if (id != first_id) used_ |= 1U << key;
      best = std::max(best, score);
    }

    for (const auto& engine : engines_) {
      // Most of these would be shallow searches, which check() has covered.
      Prover prover(*engine, {.as_subtree = true});
      ASSERT_EQ(prover.prove(board, best + 1).value().bound, best) << board;
      for (const int target : {best - 1, best}) {
        const ColumnProof proof = prover.prove(board, target).value();
        ASSERT_GE(proof.bound, target) << board;
        ASSERT_GE(-scores_.at(plain.after(proof.column).id()), proof.bound) << board;
      }
    }
  }

  using PlainKey = std::tuple<Word, Word, int>;
  struct KeyHash {
    std::size_t operator()(const PlainKey& plain) const {
      return std::apply([](auto... parts) { return Key<Word>{parts...}.hash(); }, plain);
    }
  };

  G g;
  std::vector<std::unique_ptr<Engine>> engines_;
  std::mt19937_64 random_{static_cast<unsigned>(g.cells)};
  PlainBoard::Map<int> scores_;
  std::unordered_map<PlainKey, std::pair<int, PlainBoard::Id>, KeyHash> keys_;
  unsigned used_ = 0;
  std::size_t checked_ = 0;
};

}  // namespace

std::unique_ptr<Checker> Checker::make(const Rules& rules, Family family) {
  const auto make = [](const auto& g, auto kernel) -> std::unique_ptr<Checker> {
    return std::make_unique<FamilyChecker<std::decay_t<decltype(g)>>>(g, kernel);
  };
  if (family == Family::own) return with_family(rules, make);
  // The last column then begins just below the second word.
  const int stride = std::max(stride_of(rules), 61 / (rules.columns() - 1));
  return family == Family::wide ? make(WideGeometry(rules, stride), &Kernels::wide)
                                : make(AnyGeometry(rules, stride), &Kernels::any);
}

}  // namespace claimeven::testing
