// Holds every part of the search against brute force, on any geometry.
#pragma once

#include <gtest/gtest.h>

#include <map>
#include <random>
#include <string>
#include <tuple>
#include <unordered_map>
#include <vector>

#include "claimeven/detail/rules/random_game.hpp"
#include "claimeven/detail/search/kernel/avx2.hpp"
#include "claimeven/detail/search/kernel/avx512.hpp"
#include "claimeven/detail/search/kernel/portable.hpp"
#include "claimeven/detail/solver/driver.hpp"
#include "claimeven/score.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {

/// Each build of the search that this processor runs, the fastest last.
template <class G>
std::vector<detail::Kernel> kernels() {
  std::vector<detail::Kernel> found{detail::portable::search<G>};
#if CLAIMEVEN_X86_KERNELS
  if (detail::cpu_has_avx2()) found.push_back(detail::avx2::search<G>);
  if (detail::cpu_has_avx512()) found.push_back(detail::avx512::search<G>);
#endif
  return found;
}

template <class G>
class Checker {
 public:
  using Board = BasicPosition<G>;

  Checker() {
    // The tables are tiny, so that entries are overwritten all the time.
    for (std::size_t i = 0; i < kernels_.size(); ++i) {
      memories_.push_back(std::make_unique<detail::Memory>(16 << 10));
    }
  }

  /// Scores by full minimax, and checks, each position that can follow `moves`.
  int check_all_after(const MoveList& moves) {
    scores_.clear();
    if (keys_.size() > 4'000'000) keys_.clear();
    return visit(Board::from_columns(moves), PlainBoard<G>(moves));
  }

  /// The same below random positions, until `positions` have been checked.
  void check_endings(int empty_cells, std::size_t positions) {
    while (checked_ < positions && !::testing::Test::HasFailure()) {
      const int ply = G::cells - empty_cells;
      check_all_after(detail::random_game<G>(random_, ply - 1, ply, detail::Style::careful));
    }
  }

  /// Checks single random positions, scored by plain alpha-beta.
  void check_samples(int first_ply, int last_ply, int samples) {
    PlainSolver<G> reference;
    for (int i = 0; i < samples && !::testing::Test::HasFailure(); ++i) {
      const MoveList moves =
          detail::random_game<G>(random_, first_ply, last_ply, detail::Style::careful);
      check(Board::from_columns(moves), reference.solve(PlainBoard<G>(moves)));
    }
  }

  [[nodiscard]] std::size_t checked() const { return checked_; }

  /// How often each rule gave a bound, or a key stood for several positions.
  [[nodiscard]] std::size_t uses(const std::string& rule) { return uses_[rule]; }

 private:
  int visit(const Board& position, const PlainBoard<G>& plain) {
    if (const auto known = scores_.find(plain.id()); known != scores_.end()) return known->second;
    if (::testing::Test::HasFailure()) return 0;
    int score = plain.over() ? plain.final_score() : -99;
    for (int column = 0; column < G::columns; ++column) {
      EXPECT_EQ(position.can_play(column), plain.can_play(column)) << position;
      if (plain.can_play(column)) {
        score = std::max(score, -visit(position.after(column), plain.after(column)));
      }
    }
    check(position, score);
    check_children(position, plain);
    return scores_[plain.id()] = score;
  }

  void check(const Board& position, int score) {
    ++checked_;
    std::vector<std::uint64_t> nodes;
    for (std::size_t i = 0; i < kernels_.size(); ++i) {
      detail::Prover prover(*memories_[i], kernels_[i]);
      detail::Driver<G> driver(prover, position);
      driver.solve();
      ASSERT_EQ(driver.range().lower, score) << "kernel " << i << '\n' << position;
      ASSERT_EQ(driver.range().upper, score) << "kernel " << i << '\n' << position;
      nodes.push_back(prover.nodes());
      ASSERT_EQ(nodes.back(), nodes.front()) << "kernel " << i << '\n' << position;
    }
    if (!position.is_over() && position.winning_moves().empty()) check_rules(position, -score);
  }

  /// Each follow-up rule alone, for every target, whether or not the search would try it.
  void check_rules(const Board& position, int follower_score) {
    namespace rules = detail::portable;
    const detail::Node node = detail::node_of(position);
    const rules::Stand<G, Bitboard> stand(node.other, node.mover, node.threats);
    const bool odd = (G::cells - node.ply) % 2 != 0;
    const Bitboard odd_threats = stand.threats & stand.raised_odd();
    const auto claim = [&](const char* rule, int bound) {
      if (bound == rules::no_bound) return;
      ++uses_[rule];
      ASSERT_LE(bound, follower_score) << rule << '\n' << position;
    };

    // A rule is unsound if it reaches a target just above the score; it is used if it reaches any.
    for (const int target :
         {follower_score + 1, follower_score, 0, -detail::win_at<G>(node.ply + 4)}) {
      const Bitboard flippable = detail::whole_columns<G>(odd_threats) & G::bottom_row;
      for (Bitboard choice = flippable;; choice = (choice - 1) & flippable) {
        if ((detail::count(choice) % 2 != 0) == odd) {
          claim(choice == 0 ? "claimeven" : "flip",
                rules::pairing_bound(stand, detail::whole_columns<G>(choice), node.ply, target)
                    .bound);
        }
        if (choice == 0) break;
      }
      for (int column = 0; odd && target < 0 && column < G::columns; ++column) {
        claim("delay", rules::delay_bound(stand, G::column_mask(column), node.ply, target).bound);
      }
    }
    if (odd && rules::claimodd_holds(stand)) claim("claimodd", 0);
    for (Bitboard rest = odd ? 0 : odd_threats; rest != 0; rest &= rest - 1) {
      if (rules::trade_holds(stand, detail::first_of(rest))) claim("trade", 0);
    }
  }

  /// Equal keys must mean equal scores, and a move that comes with a bound must achieve it.
  void check_children(const Board& position, const PlainBoard<G>& plain) {
    const detail::Range plain_range = detail::range_without_search(position);
    if (plain_range.lower == plain_range.upper || ::testing::Test::HasFailure()) return;
    const detail::Node node = detail::node_of(position);
    const auto score_of = [&](Bitboard move) {
      return -scores_.at(plain.after(detail::column_of(move)).id());
    };

    const detail::portable::Children<G> children(node);
    const detail::portable::Outlook<G> outlook(children);
    int best = -99;
    for (int child = 0; child < children.size(); ++child) {
      const detail::Key key = outlook.key(child);
      const int score = score_of(children.move(child));
      const std::uint64_t id = plain.after(detail::column_of(children.move(child))).id();
      const auto [first_score, first_id] =
          keys_.try_emplace({key.mover, key.other, key.ply}, score, id).first->second;
      ASSERT_EQ(score, first_score) << "key of child " << child << '\n' << position;
      if (id != first_id) ++uses_["shared key"];
      best = std::max(best, score);
    }

    for (const auto& [memory, kernel] : zip_kernels()) {
      detail::Prover prover(*memory, kernel);
      for (const int target : {best - 1, best}) {
        const detail::Proof proof = prover.prove(node, target).value();
        ASSERT_GE(proof.bound, target) << position;
        ASSERT_GE(score_of(proof.move), proof.bound) << position;
      }
    }
  }

  std::vector<std::pair<detail::Memory*, detail::Kernel>> zip_kernels() {
    std::vector<std::pair<detail::Memory*, detail::Kernel>> pairs;
    for (std::size_t i = 0; i < kernels_.size(); ++i)
      pairs.emplace_back(memories_[i].get(), kernels_[i]);
    return pairs;
  }

  using PlainKey = std::tuple<Bitboard, Bitboard, int>;
  struct KeyHash {
    std::size_t operator()(const PlainKey& key) const {
      return std::get<0>(key) * 1'000'003 + std::get<1>(key) * 97 + std::get<2>(key);
    }
  };

  std::vector<detail::Kernel> kernels_ = kernels<G>();
  std::vector<std::unique_ptr<detail::Memory>> memories_;
  std::mt19937_64 random_{G::cells};
  std::unordered_map<std::uint64_t, int> scores_;
  std::unordered_map<PlainKey, std::pair<int, std::uint64_t>, KeyHash> keys_;
  std::map<std::string, std::size_t, std::less<>> uses_;
  std::size_t checked_ = 0;
};

/// Fails unless the run has exercised every rule.
template <class G>
void expect_every_rule_used(Checker<G>& checker) {
  for (const char* rule : {"claimeven", "flip", "delay", "claimodd", "trade", "shared key"}) {
    EXPECT_GT(checker.uses(rule), 0U) << rule;
  }
}

}  // namespace claimeven::testing
