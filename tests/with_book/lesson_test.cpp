#include "coach/lesson.hpp"

#include <gmock/gmock.h>

#include <random>
#include <set>

#include "claimeven/claimeven.hpp"
#include "support/errors.hpp"
#include "support/reference.hpp"

namespace claimeven::testing {
namespace {

using detail::Lesson;
using ::testing::HasSubstr;
using ::testing::Not;

Lesson lesson_in(Solver& solver, std::span<const int> moves, int column, const Rules& rules = {},
                 const Limits& limits = {}) {
  return detail::lesson_of(solver, Board::from_columns(moves, rules), column, {"Ann", "Bo"},
                           limits);
}

TEST(Lessons, SayWhyInOneSentence) {
  Solver solver;
  const auto text = [&](const char* moves, int column) {
    return lesson_in(solver, parse_moves(moves), column).text;
  };
  EXPECT_EQ(text("121212", 0), "a4 wins: Ann completes a line.");
  EXPECT_EQ(text("121212", 6), "g1 turns a win into a loss: Ann misses the win at a4.");
  EXPECT_EQ(text("12121", 3), "d1 turns a win into a loss: Ann wins at once, at a4.");
  EXPECT_EQ(text("4455", 2), "c1 wins: Ann threatens b1 and f1 at once.");
  EXPECT_EQ(text("44556", 2), "c1 loses, as every move does: Ann wins at once, at g1.");
  EXPECT_THAT(text("444445", 3), ::testing::StartsWith("d6 turns a win into a loss: with best "
                                                       "play Bo answers e2 and "));
  EXPECT_THAT([&] { text("444444", 3); }, fails_with(ErrorCode::column_full));
}

/// Holds a lesson against brute force, and gives the words for its move's result.
std::string check_lesson(const Lesson& lesson, const PlainBoard& board, int column,
                         PlainSolver& plain) {
  const int move = std::clamp(-plain.solve(board.after(column)), -1, 1);
  const int best = std::clamp(plain.solve(board), -1, 1);
  EXPECT_TRUE(lesson.proven);
  EXPECT_EQ(lesson.keeps_result, move == best);
  const std::vector<std::vector<std::string>> words{
      {"loses, as every move does"},
      {"turns a draw into a loss", "holds the draw"},
      {"turns a win into a loss", "turns a win into a draw", "wins"}};
  EXPECT_EQ(lesson.text.find(words[best + 1][move + 1]), 3U);
  EXPECT_EQ(lesson.text.find('.'), lesson.text.size() - 1);
  for (const Cell cell : lesson.cells) EXPECT_THAT(lesson.text, HasSubstr(to_string(cell)));

  const bool holds_a_draw = move == 0 && best == 0;
  bool some_move_loses = false;
  for (int other = 0; other < board.rules().columns(); ++other) {
    some_move_loses |= board.can_play(other) && plain.solve(board.after(other)) > 0;
  }
  EXPECT_EQ(lesson.line.empty(), holds_a_draw && !some_move_loses);
  EXPECT_EQ(lesson.line.empty(), lesson.text.find(':') == std::string::npos);
  if (!lesson.line.empty()) {
    PlainBoard end = board.after(lesson.line[0]);
    int score = plain.solve(end);
    EXPECT_TRUE(holds_a_draw ? score > 0 : lesson.line[0] == column);
    for (const int next : std::span(lesson.line).subspan(1)) {
      end = end.after(next);
      score = -score;
      EXPECT_EQ(plain.solve(end), score);
    }
    EXPECT_TRUE(end.over());
  }
  return words[best + 1][move + 1];
}

TEST(Lessons, AgreeWithBruteForce) {
  const Rules rules(5, 4);
  Solver solver;
  PlainSolver plain;
  std::mt19937 chance(1);
  std::set<std::string> results;
  for (int game = 0; game < 60; ++game) {
    std::vector<int> moves;
    for (PlainBoard board(moves, rules); !board.over();) {
      const int column = static_cast<int>(chance() % 5);
      if (!board.can_play(column)) continue;
      if (board.ply() >= 8) {
        const Lesson lesson = lesson_in(solver, moves, column, rules);
        SCOPED_TRACE(to_string(moves, rules) + ": " + lesson.text);
        results.insert(check_lesson(lesson, board, column, plain));
      }
      moves.push_back(column);
      board = board.after(column);
    }
  }
  EXPECT_EQ(results.size(), 6U);
}

TEST(Lessons, ClaimOnlyWhatIsProvenAtALimit) {
  const Rules rules(9, 7);
  Solver solver({.threads = 1});
  for (const Limits& limits :
       {Limits{.nodes = 5000}, Limits{.deadline = std::chrono::steady_clock::now()}}) {
    const Lesson opening = lesson_in(solver, {}, 4, rules, limits);
    EXPECT_FALSE(opening.proven || opening.verdict);
    EXPECT_THAT(opening.text, HasSubstr("no proof is in reach"));
    const Lesson unblocked = lesson_in(solver, parse_moves("12121"), 8, rules, limits);
    EXPECT_THAT(unblocked.text, ::testing::StartsWith("i1 loses"));
    EXPECT_FALSE(unblocked.keeps_result);
    EXPECT_THAT(unblocked.text, Not(HasSubstr("every move")));
  }
  EXPECT_THAT(lesson_in(solver, parse_moves("554"), 3, rules, {.nodes = 5000}).text,
              ::testing::StartsWith("d2 loses: Ann answers "));
}

}  // namespace
}  // namespace claimeven::testing
