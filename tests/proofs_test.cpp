#include "jobs/proofs.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <fstream>
#include <map>
#include <sstream>

#include "claimeven/detail/search/family_engine.hpp"
#include "claimeven/detail/solver/engines.hpp"
#include "jobs/claim_walk.hpp"
#include "support/proof_check.hpp"
#include "support/searched_board.hpp"

namespace claimeven::detail {
namespace {

/// Any board of one word, on which a rule of the search is broken.
struct BrokenGeometry : NarrowGeometry {
  using NarrowGeometry::NarrowGeometry;
};

}  // namespace

/// The claims' rule forgets zugzwang: the follower is never stuck for a move.
template <>
CLAIMEVEN_INLINE int portable::empty_when_stuck(const BrokenGeometry& /*g*/,
                                                const portable::Claims<Bitboard>& /*claims*/,
                                                Bitboard /*threats*/, int /*parity*/) {
  return 0;
}

/// And the walk takes a new strategy on trust, so that only the checker is left to object.
template <>
bool PlayOut<BrokenGeometry>::passes(const Strategy<Word>& strategy, Word hero, Word rival) {
  const bool is_new = std::exchange(strategy_, strategy).marks != strategy.marks;
  seen_.clear();
  return is_new || survives(hero, rival, count(hero | rival));
}

namespace {

using testing::check_proof;
using ::testing::EndsWith;
using ::testing::HasSubstr;
using ::testing::StartsWith;

std::string ending_of(int lower, int upper) {
  return ' ' + std::to_string(lower) + ' ' + std::to_string(upper);
}

/// Writes a proof to a string, and counts its steps.
class RecordedProof final : public ProofListener {
 public:
  RecordedProof(const Board& board, Range bounds)
      : writer_(board.rules(), board.find_moves(), bounds, [this](ByteView piece) {
          bytes_.append(reinterpret_cast<const char*>(piece.data()), piece.size());
        }) {}

  void step(const ProofStep& step) override {
    ++steps[step.kind];
    writer_.step(step);
  }
  void forget(int stones) override {
    ++forgets;
    writer_.forget(stones);
  }

  /// With a valid checksum, whatever the steps were.
  std::string verdict() {
    writer_.finish();
    return check_proof(bytes_);
  }

  std::map<ProofStep::Kind, int> steps;
  int forgets = 0;

 private:
  std::string bytes_;
  ProofWriter writer_;
};

constexpr std::size_t ample_memory = 1 << 24;

TEST(Proofs, OfSeededPositionsPassTheCheckerWithThePlainScore) {
  std::mt19937 random(1);
  Solver solver({.memory_mib = 4, .threads = 1});
  std::map<Outcome, int> outcomes;
  for (const Rules rules : {Rules(), Rules(5, 5), Rules(9, 4), Rules(8, 7), Rules(10, 6),
                            Rules(4, 13), Rules(5, 4, 3), Rules(6, 5, 5), Rules(11, 4, 6)}) {
    for (int empty = 4; empty <= 16; ++empty) {
      if (rules.connect() == 3 && empty < 14) continue;  // Few such games last so long.
      const Board board = testing::searched_board(rules, empty, random);
      const int score = testing::plain_score(board);
      ++outcomes[Score(score).outcome()];
      for (const bool weak : {false, true}) {
        std::ostringstream out;
        const ProofResult result = prove(solver, board, out, {.weak = weak});
        const auto [lower, upper] = result.score;
        ASSERT_TRUE(result.complete && lower <= score && upper >= score) << board;
        EXPECT_TRUE(weak ? result.score.outcome().has_value() : lower == upper) << board;
        EXPECT_EQ(result.bytes, out.str().size());
        EXPECT_THAT(check_proof(out.str()), EndsWith(ending_of(lower.value(), upper.value())))
            << board;
      }
    }
  }
  EXPECT_EQ(outcomes.size(), 3U);
}

TEST(Proofs, OfGamesThatNeedNoSearch) {
  Solver solver({.memory_mib = 1, .threads = 1});
  const Rules small(4, 4);
  for (const auto& [moves, rules, score] : {std::tuple{"1212121", Rules(), -18},
                                            {"121212", Rules(), 18},
                                            {"44553", Rules(), -18},
                                            {"1212212134344343", small, 0},
                                            {"121221213434434", small, 0}}) {
    for (const bool weak : {false, true}) {
      std::ostringstream out;
      prove(solver, Board::from_moves(moves, rules), out,
            {.weak = weak, .moves = parse_game(moves, rules)});
      EXPECT_EQ(check_proof(out.str()), moves + ending_of(score, score));
    }
  }
}

TEST(Proofs, RefuseMovesThatLeadElsewhere) {
  Solver solver({.memory_mib = 1, .threads = 1});
  std::ostringstream out;
  EXPECT_THROW(prove(solver, Position::from_moves("4455"), out, {.moves = {3}}), Error);
}

TEST(Proofs, WithLittleMemoryForgetAndStillPass) {
  const Board board(Rules(6, 4));
  Solver solver({.memory_mib = 1, .threads = 1});
  std::vector<int> branches;
  for (const std::size_t bytes : {ample_memory, std::size_t{8000}, std::size_t{0}}) {
    Prover prover = prover_for_walk(solver, board.rules(), {});
    RecordedProof proof(board, {-1, -1});
    ASSERT_TRUE(walk_proof(prover, board, {-1, -1}, {bytes}, proof));
    EXPECT_EQ(proof.verdict(), "start -1 -1");
    EXPECT_EQ(proof.forgets > 0, bytes != ample_memory);
    if (bytes == ample_memory) {
      EXPECT_EQ(proof.steps.size(), 4U);
    }
    branches.push_back(proof.steps[ProofStep::Kind::branch]);
  }
  EXPECT_LT(branches.front(), branches.back());
}

TEST(Proofs, BreakOffAtEachKindOfLimit) {
  const Board board(Rules(6, 5));
  std::ostringstream whole;
  Solver first({.memory_mib = 4, .threads = 1});
  const std::uint64_t nodes = prove(first, board, whole).nodes;
  const std::atomic<bool> cancelled = true;
  for (const Limits& limits :
       {Limits{.nodes = nodes - 10}, Limits{.nodes = 10},
        Limits{.deadline = std::chrono::steady_clock::now()}, Limits{.cancel = &cancelled}}) {
    Solver solver({.memory_mib = 4, .threads = 1});
    std::ostringstream out;
    const ProofResult result = prove(solver, board, out, {.limits = limits});
    EXPECT_FALSE(result.complete);
    EXPECT_TRUE(result.score.lower <= 0 && result.score.upper >= 0);
    EXPECT_THAT(check_proof(out.str()), StartsWith("refused"));
  }
}

TEST(Proofs, AFileAppearsWholeOrNotAtAll) {
  const std::filesystem::path folder = ::testing::TempDir() + "claimeven-proofs-test";
  std::filesystem::remove_all(folder);
  std::filesystem::create_directory(folder);
  const Board board(Rules(5, 4));
  Solver solver({.memory_mib = 1, .threads = 1});
  EXPECT_FALSE(prove(solver, board, folder / "proof", {.limits = {.nodes = 1}}).complete);
  EXPECT_TRUE(std::filesystem::is_empty(folder));
  EXPECT_TRUE(prove(solver, board, (folder / "proof").string()).complete);
  std::ostringstream bytes;
  bytes << std::ifstream(folder / "proof", std::ios::binary).rdbuf();
  EXPECT_EQ(check_proof(bytes.str()), "start 0 0");
  EXPECT_EQ(std::filesystem::remove_all(folder), 2U);

  std::ofstream closed;
  EXPECT_THROW(prove(solver, board, closed), std::system_error);
}

TEST(Proofs, ABrokenPruningRuleYieldsNoneThatPasses) {
  const Rules rules(6, 5);
  const BrokenGeometry g(rules);
  std::mt19937 random(2);
  int wrong_answers = 0;
  int whole_proofs = 0;
  for (int i = 0; i < 60; ++i) {
    const Board board = testing::searched_board(rules, 13 + i % 4, random);
    const int score = testing::plain_score(board);
    for (const int target : {score, score + 1}) {
      FamilyEngine<BrokenGeometry> engine(g, portable::search, network::portable_layers, 1 << 16);
      Prover prover(engine, {.as_subtree = true});
      const bool reached = prover.prove(board, target).value().bound >= target;
      if (reached == (score >= target)) continue;
      ++wrong_answers;
      const Range bounds = reached ? Range{target, infinity - 1} : Range{1 - infinity, target - 1};

      RecordedProof careful(board, bounds);
      EXPECT_THROW(walk_proof(prover, board, bounds, {ample_memory}, careful), FalseClaim) << board;
      EXPECT_THAT(careful.verdict(), StartsWith("refused")) << board;

      RecordedProof trusting(board, bounds);
      try {
        walk_claims(g, prover, board, bounds, {ample_memory}, trusting);
        ++whole_proofs;
        EXPECT_THAT(trusting.verdict(), HasSubstr("bound fails at")) << board;
      } catch (const FalseClaim&) {
        EXPECT_THAT(trusting.verdict(), StartsWith("refused")) << board;
      }
    }
  }
  EXPECT_GE(wrong_answers, 10);
  EXPECT_GE(whole_proofs, 10);
}

}  // namespace
}  // namespace claimeven::detail
