#include <gmock/gmock.h>

#include <set>
#include <unordered_set>

#include "claimeven/claimeven.hpp"
#include "support/errors.hpp"
#include "support/reason_check.hpp"

namespace claimeven::testing {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr std::array both_kinds{PuzzleKind::win, PuzzleKind::save};

/// Whether the score after some moves reaches a target.
using Reaches = std::function<bool(const std::vector<int>&, int)>;

std::vector<int> joined(std::vector<int> moves, const std::vector<int>& more) {
  moves.insert(moves.end(), more.begin(), more.end());
  return moves;
}

/// The answer has the score, no other move keeps the result, and N is right.
void check_answer(const Puzzle& puzzle, const Reaches& reaches) {
  const auto move_reaches = [&](int column, int target) {
    return !reaches(joined(puzzle.moves, {column}), 1 - target);
  };
  const bool win = puzzle.kind == PuzzleKind::win;
  const int last_ply = puzzle.board.ply() + 2 * puzzle.wins_in - (win ? 1 : 0);
  const int win_in_n = (puzzle.board.rules().cells() + 2 - last_ply) / 2;
  const int score = puzzle.score.value();
  EXPECT_EQ(score, win ? win_in_n : 0);
  EXPECT_TRUE(move_reaches(puzzle.column, score));
  EXPECT_FALSE(move_reaches(puzzle.column, score + 1));
  bool some_lasts = false;
  for (const int other : puzzle.board.legal_moves()) {
    if (other == puzzle.column) continue;
    EXPECT_FALSE(move_reaches(other, win ? 1 : 1 - win_in_n)) << "column " << other + 1;
    some_lasts = some_lasts || (!win && move_reaches(other, -win_in_n));
  }
  EXPECT_EQ(some_lasts, !win);
}

class PuzzleCheck {
 public:
  /// Positions with up to `most_empty` cells left go to the plain reference. The rest are out of
  /// its reach, and go to another solver. Gives how many the reference took.
  int check(const std::vector<Puzzle>& puzzles, int most_empty) {
    std::unordered_set<Board> seen;
    int plain = 0;
    for (const Puzzle& puzzle : puzzles) {
      const Rules& rules = puzzle.board.rules();
      SCOPED_TRACE(to_string(rules) + '\n' + puzzle.board.to_diagram());
      EXPECT_EQ(Board::from_columns(puzzle.moves, rules), puzzle.board);
      EXPECT_TRUE(!seen.contains(puzzle.board.mirrored()) && seen.insert(puzzle.board).second);
      const bool in_reach = rules.cells() - puzzle.board.ply() <= most_empty;
      plain += in_reach ? 1 : 0;
      check_answer(puzzle, [&](const std::vector<int>& moves, int target) {
        return in_reach ? reference_.scores_at_least(PlainBoard(moves, rules), target)
                        : judge_.solve(Board::from_columns(moves, rules)) >= Score(target);
      });
      check_story(puzzle);
    }
    return plain;
  }

  std::set<PuzzleTheme> themes;
  std::set<int> difficulties;

 private:
  void check_story(const Puzzle& puzzle) {
    const Rules& rules = puzzle.board.rules();
    const auto score_after = [&](const std::vector<int>& line) {
      return judge_.solve(Board::from_columns(joined(puzzle.moves, line), rules)).value();
    };
    ASSERT_EQ(std::ssize(puzzle.line), puzzle.score.plies_to_end(puzzle.board));
    EXPECT_EQ(puzzle.line[0], puzzle.column);
    std::vector<int> line;
    for (const int column : puzzle.line) {
      line.push_back(column);
      EXPECT_EQ(score_after(line), (line.size() % 2 == 0 ? puzzle.score : -puzzle.score).value());
    }
    ReasonCheck check(PlainBoard(puzzle.moves, rules), puzzle.column, score_after);
    for (const Reason& reason : puzzle.reasons) EXPECT_TRUE(check.confirms(reason)) << reason.text;
    EXPECT_TRUE(puzzle.kind == PuzzleKind::save || !puzzle.reasons.empty());
    themes.insert(puzzle.theme);
    difficulties.insert(puzzle.difficulty);
  }

  PlainSolver reference_;
  Solver judge_{{.threads = 1}};
};

TEST(Puzzles, HaveExactlyOneRightMove) {
  Solver solver({.threads = 1});
  PuzzleCheck check;
  for (const PuzzleKind kind : both_kinds) {
    const std::vector<Puzzle> puzzles = make_puzzles(solver, {.count = 50, .kind = kind});
    EXPECT_THAT(puzzles, SizeIs(50));
    EXPECT_GT(check.check(puzzles, 18), 5);
    for (const int wins_in : {1, 3}) {
      const std::vector<Puzzle> some = make_puzzles(solver, {8, kind, wins_in});
      EXPECT_THAT(some, SizeIs(8));
      for (const Puzzle& puzzle : some) EXPECT_EQ(puzzle.wins_in, wins_in);
      check.check(some, 18);
    }
  }
  EXPECT_THAT(check.themes, SizeIs(6));
  EXPECT_THAT(check.difficulties, ::testing::ElementsAre(1, 2, 3, 4, 5));
}

TEST(SlowPuzzles, AThousandOfEachKindPassThePlainReference) {
  Solver solver({.threads = 1});
  constexpr int count = 2000;
  for (const PuzzleKind kind : both_kinds) {
    const int plain = PuzzleCheck().check(make_puzzles(solver, {count, kind, {}, 1}), 20);
    std::cout << to_string(kind) << ": " << plain << " of " << count << " by the reference\n";
    EXPECT_GE(plain, 1000);
  }
}

TEST(Puzzles, ComeOnOtherBoards) {
  Solver solver({.threads = 1});
  PuzzleCheck check;
  for (const Rules& rules : {Rules(5, 5), {6, 5}, {9, 4}, {8, 5, 5}}) {
    for (const PuzzleKind kind : both_kinds) {
      const std::vector<Puzzle> puzzles = make_puzzles(solver, {3, kind, {}, 0, rules});
      EXPECT_THAT(puzzles, SizeIs(3)) << to_string(rules);
      check.check(puzzles, 18);
    }
  }
  const std::vector<Puzzle> of_three = make_puzzles(solver, {.count = 5, .rules = {5, 4, 3}});
  EXPECT_EQ(check.check(of_three, 20), 5);
}

std::vector<std::vector<int>> games_of(const std::vector<Puzzle>& puzzles) {
  std::vector<std::vector<int>> games;
  games.reserve(puzzles.size());
  for (const Puzzle& puzzle : puzzles) games.push_back(joined(puzzle.moves, puzzle.line));
  return games;
}

TEST(Puzzles, DependOnlyOnTheirOptions) {
  Solver warm({.threads = 2});
  Solver cold({.memory_mib = 1, .threads = 1, .book = {}});
  const auto more = games_of(make_puzzles(warm, {.count = 10, .wins_in = 3, .seed = 4}));
  EXPECT_EQ(games_of(make_puzzles(cold, {.count = 4, .wins_in = 3, .seed = 4})),
            std::vector(more.begin(), more.begin() + 4));
  EXPECT_NE(games_of(make_puzzles(warm, {.count = 10, .wins_in = 3, .seed = 5})), more);

  Solver limited({.threads = 1});
  const auto fewer =
      games_of(make_puzzles(limited, {10, PuzzleKind::win, 3, 4, {}, {.nodes = 30'000}}));
  ASSERT_LT(fewer.size(), more.size());
  EXPECT_EQ(fewer, std::vector(more.begin(), more.begin() + std::ssize(fewer)));
}

TEST(Puzzles, StopWhenCancelledOrWhenThereAreNone) {
  Solver solver({.threads = 1});
  std::atomic<bool> cancel = false;
  const Limits limits{.cancel = &cancel,
                      .on_progress = [&](const SearchResult&) { cancel = true; }};
  for (const Rules& rules : {Rules(), Rules(10, 10)}) {
    cancel = false;
    const PuzzleOptions all{.count = PuzzleOptions::max_count, .rules = rules, .limits = limits};
    EXPECT_LT(std::ssize(make_puzzles(solver, all)), all.count);
    EXPECT_TRUE(cancel);
  }
  EXPECT_THAT(make_puzzles(solver, {.rules = {4, 4, 5}}), IsEmpty());
  EXPECT_THAT(make_puzzles(solver, {.count = 0}), IsEmpty());
}

TEST(Puzzles, RefuseBadOptions) {
  Solver solver;
  for (const int bad : {-1, PuzzleOptions::max_count + 1}) {
    EXPECT_THAT([&] { make_puzzles(solver, {.count = bad}); },
                fails_with(ErrorCode::bad_option, "count"));
  }
  for (const int bad : {0, 22}) {
    EXPECT_THAT([&] { make_puzzles(solver, {.wins_in = bad}); },
                fails_with(ErrorCode::bad_option, "1 to 21 moves"));
  }
}

}  // namespace
}  // namespace claimeven::testing
