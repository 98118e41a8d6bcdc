// Whole sets with known scores. Suites named Slow* run in scripts/test slow.

#include "io/sets/sets.hpp"

#include <gmock/gmock.h>

#include <map>

#include "claimeven/claimeven.hpp"
#include "io/sets/position_classes.hpp"

namespace claimeven::testing {
namespace {

using namespace io;

constexpr const char* no_standard_sets =
    "set CLAIMEVEN_STANDARD_SETS to the folder of Pascal Pons's test sets to run this";

void expect_right_scores(const std::vector<Case>& cases) {
  std::vector<Position> positions(cases.size());
  std::transform(cases.begin(), cases.end(), positions.begin(),
                 [](auto& one) { return one.position; });
  const std::vector<Score> scores = Solver().solve_many(positions);
  for (std::size_t i = 0; i < cases.size(); ++i) {
    EXPECT_EQ(scores[i].value(), cases[i].score) << cases[i].moves;
  }
}

TEST(OwnSets, HoldPositionsOfTheirClass) {
  for (const io::PositionClass& kind : io::position_classes) {
    const std::vector<Case> cases = read_set(own_sets(), kind.name);
    for (const Case& one : cases) {
      const int left = Score(one.score).plies_to_end(one.position);
      EXPECT_TRUE(kind.first_ply <= one.position.ply() && one.position.ply() <= kind.last_ply &&
                  kind.fewest_left <= left && left <= kind.most_left)
          << kind.name << ' ' << one.moves;
    }
    expect_right_scores(read_set(own_sets(), kind.name, kind.name == "begin-hard" ? 5 : 200));
  }
}

TEST(StandardSets, FiveInFullAndTheFirstHundredOfBeginHard) {
  if (standard_sets().empty()) GTEST_SKIP() << no_standard_sets;
  for (const io::PositionClass& kind : io::position_classes) {
    expect_right_scores(
        read_set(standard_sets(), kind.name, kind.name == "begin-hard" ? 100 : 1000));
  }
}

TEST(SlowStandardSets, BeginHardInFull) {
  if (standard_sets().empty()) GTEST_SKIP() << no_standard_sets;
  expect_right_scores(read_set(standard_sets(), "begin-hard"));
}

/// Christophe Steininger's sets, whose columns are digits from 0.
void expect_right_scores(const Rules& rules, const std::string& name, std::size_t most) {
  std::ifstream file(standard_sets() / to_string(rules) / (name + ".txt"));
  if (!file) GTEST_SKIP() << no_standard_sets << ", with the sets of 9x5 and 10x6 in it";
  std::vector<Board> boards;
  std::vector<Score> scores;
  std::string moves;
  for (int score = 0; boards.size() < most && file >> moves >> score;) {
    boards.push_back(Board::from_moves(moves, rules, Numbering::zero_based));
    scores.emplace_back(score);
  }
  EXPECT_EQ(boards.size(), most) << name;
  EXPECT_EQ(Solver({.memory_mib = 1024}).solve_many(boards), scores) << name;
}

TEST(StandardSets, TheStartOfThoseOf9x5And10x6) {
  for (const Rules rules : {Rules(9, 5), Rules(10, 6)}) {
    for (const char* name : {"endgame_L1", "midgame_L1", "opening_L1", "midgame_L2"}) {
      expect_right_scores(rules, name, 20);
    }
  }
}

TEST(SlowStandardSets, ThoseOf9x5And10x6InFull) {
  for (const Rules rules : {Rules(9, 5), Rules(10, 6)}) {
    for (const char* name : {"endgame_L1", "midgame_L1", "opening_L1", "midgame_L2"}) {
      expect_right_scores(rules, name, 1000);
    }
  }
  expect_right_scores({9, 5}, "opening_L2", 1000);
  expect_right_scores({9, 5}, "opening_L3", 1000);
}

// In full, it takes many hours.
TEST(SlowStandardSets, TheStartOfTheHardestOf10x6) {
  expect_right_scores({10, 6}, "opening_L2", 8);
}

TEST(EmptyBoard, IsWonByTheCentreColumnAlone) {
  const Analysis analysis = Solver().analyze(Position());
  EXPECT_EQ(analysis.score, Score(1));
  EXPECT_THAT(analysis.scores, ::testing::ElementsAre(Score(-2), Score(-1), Score(0), Score(1),
                                                      Score(0), Score(-1), Score(-2)));
  EXPECT_EQ(analysis.best_line.size(), 41);
  EXPECT_EQ(Position::from_columns(analysis.best_line).result(), GameResult::first_player_won);
}

TEST(SlowOpenings, OutcomesMatchThePublishedCountsToPly5) {
  // Won, drawn and lost for the first player. Markus Böck, arXiv 2507.05267.
  const std::vector<std::array<int, 3>> published{
      {1, 2, 4}, {27, 12, 10}, {35, 58, 145}, {690, 200, 230}, {1'080, 697, 2'486}};
  Solver solver({.memory_mib = 4096});
  std::vector<Position> level{Position()};
  for (const std::array<int, 3>& expected : published) {
    std::map<std::uint64_t, Position> next;
    for (const Position& position : level) {
      for (const int column : position.legal_moves())
        next[position.after(column).key()] = position.after(column);
    }
    level.clear();
    for (const auto& [key, position] : next) level.push_back(position);
    std::array<int, 3> counts{};
    solver.search_many(level, {.weak = true}, [&](std::size_t index, const SearchResult& result) {
      const auto outcome = static_cast<int>(result.score.outcome().value());
      ++counts.at(1 - (level[index].to_move() == Player::first ? outcome : -outcome));
    });
    EXPECT_EQ(counts, expected);
  }
}

}  // namespace
}  // namespace claimeven::testing
