// Reviews and reasons on any board, and under limits.

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "claimeven/claimeven.hpp"
#include "coach/verdicts.hpp"
#include "support/reason_check.hpp"
#include "support/sample_boards.hpp"

namespace claimeven::testing {
namespace {

using ::testing::IsSupersetOf;

bool holds(Bounds bounds, int score) {
  return bounds.lower <= Score(score) && Score(score) <= bounds.upper;
}

int sign(int score) { return std::clamp(score, -1, 1); }

/// Holds all that a review says from some ply on against the plain reference.
class ReviewCheck {
 public:
  void check(const BoardReview& game, std::span<const int> moves, int first_ply) {
    const Rules& rules = game.final_board.rules();
    ASSERT_EQ(game.moves.size(), moves.size());
    std::array<PlayerReview, 2> players;
    std::optional<int> last_error;
    for (int ply = 0; ply < std::ssize(moves); ++ply) {
      const BoardMoveReview& move = game.moves[ply];
      ASSERT_EQ(move.board, Board::from_columns(moves.first(ply), rules));
      SCOPED_TRACE(to_string(rules) + ", column " + std::to_string(move.column + 1) + '\n' +
                   move.board.to_diagram());
      players[ply % 2].unproven += move.verdict ? 0 : 1;
      players[ply % 2].best += move.verdict == Verdict::best ? 1 : 0;
      players[ply % 2].at_stake += move.verdict && move.at_stake == true ? 1 : 0;
      if (ply < first_ply) continue;
      if (check_move(move, PlainBoard(moves.first(ply), rules), game.complete)) last_error = ply;
    }
    for (const auto& [told, counted] :
         {std::pair(game.first, players[0]), std::pair(game.second, players[1])}) {
      EXPECT_EQ(std::tuple(told.unproven, told.best, told.at_stake),
                std::tuple(counted.unproven, counted.best, counted.at_stake));
    }
    if (game.complete || game.turning_point) {
      EXPECT_EQ(game.turning_point >= first_ply ? game.turning_point : std::nullopt, last_error);
    }
  }

  void check_reasons(const PlainBoard& board, int column, const std::vector<Reason>& reasons) {
    ReasonCheck check(board, column, [&](const std::vector<int>& line) {
      PlainBoard end = board;
      for (const int next : line) end = end.after(next);
      return reference_.solve(end);
    });
    for (const Reason& reason : reasons) {
      EXPECT_TRUE(check.confirms(reason)) << "column " << column + 1 << ' ' << reason.text;
      kinds.insert(reason.kind);
      if (board.rules().rows() % 2 == 1) kinds_at_odd_heights.insert(reason.kind);
      if (board.rules().connect() > 4) kinds_with_long_lines.insert(reason.kind);
    }
    EXPECT_TRUE(!check.ends_the_game_soon() || !reasons.empty());
  }

  std::set<ReasonKind> kinds;
  std::set<ReasonKind> kinds_at_odd_heights;
  std::set<ReasonKind> kinds_with_long_lines;
  std::map<std::optional<Verdict>, int> verdicts;

 private:
  /// Gives whether the move changes the result.
  bool check_move(const BoardMoveReview& move, const PlainBoard& board, bool complete) {
    const int best = reference_.solve(board);
    const int score = -reference_.solve(board.after(move.column));
    EXPECT_TRUE(holds(move.score, score) && holds(move.best_score, best));
    bool at_stake = false;
    for (const int column : move.board.legal_moves()) {
      const int other = -reference_.solve(board.after(column));
      at_stake |= sign(other) < sign(best);
      if (complete || move.better_moves.contains(column)) {
        EXPECT_EQ(move.better_moves.contains(column), other > score);
      }
    }
    const int lost = sign(best) - sign(score);
    BoardMoveReview exact{{move.board}};
    exact.score = {Score(score), Score(score)};
    exact.best_score = {Score(best), Score(best)};
    exact.verdict = static_cast<Verdict>(score == best ? 0 : 1 + lost);
    const auto expect_proven = [&](const auto& told, const auto& truth) {
      EXPECT_TRUE(told ? told == truth : !complete);
    };
    expect_proven(move.verdict, exact.verdict);
    expect_proven(move.severity, detail::proven_severity(exact));
    expect_proven(move.at_stake, at_stake);
    ++verdicts[move.verdict];

    check_reasons(board, move.column, move.reasons);
    check_line(board, move.best_line, complete && score < best);
    check_line(board.after(move.column), move.refutation, complete && score < best);
    EXPECT_TRUE(!complete || (move.score == exact.score && move.best_score == exact.best_score));
    return lost > 0;
  }

  void check_line(PlainBoard board, const BoardExplainedLine& line, bool due) {
    if (line.moves.empty()) {
      EXPECT_TRUE(!due || board.over());
      return;
    }
    int score = reference_.solve(board);
    check_reasons(board, line.moves[0], line.reasons);
    EXPECT_TRUE(score <= 0 || !line.reasons.empty()) << "a win has a reason";
    for (const int column : line.moves) {
      ASSERT_TRUE(board.can_play(column));
      board = board.after(column);
      ASSERT_EQ(reference_.solve(board), score = -score);
    }
    EXPECT_TRUE(board.over());
  }

  PlainSolver reference_;
};

void check_endings(int games) {
  std::mt19937_64 random(5);
  ReviewCheck check;
  for (const Rules& rules : sample_boards) {
    for (int game = 0; game < games; ++game) {
      Solver solver({.memory_mib = 1, .threads = 1, .book = {}});
      const std::vector<int> moves = game_with_plain_ending(random, solver, rules);
      solver.clear();
      for (const std::uint64_t nodes : {random() % 200, std::uint64_t{20'000}}) {
        check.check(review(solver, rules, moves, {.nodes = nodes}), moves, first_plain_ply(rules));
      }
    }
  }
  EXPECT_EQ(check.verdicts.size(), 5U) << "each verdict, and none";
  EXPECT_GT(check.verdicts[Verdict::best], 5 * check.verdicts[std::nullopt]);
  EXPECT_GE(check.kinds.size(), 12U);
}

TEST(BoardReview, WhatItSaysOfEndingsUnderLimitsIsTrue) { check_endings(4); }
TEST(SlowBoardReview, WhatItSaysOfEndingsUnderLimitsIsTrue) { check_endings(100); }

TEST(BoardReview, SmallBoardsGetCompleteReviews) {
  std::mt19937_64 random(6);
  Solver solver({.memory_mib = 4, .threads = 1});
  ReviewCheck check;
  for (const Rules& rules : {Rules(4, 4), {5, 4}, {4, 5}, {4, 4, 3}, {5, 4, 3}, {4, 5, 3}}) {
    for (int game = 0; game < 8; ++game) {
      const std::vector<int> moves = game_with_plain_ending(random, solver, rules);
      const BoardReview whole = review(solver, rules, moves);
      EXPECT_TRUE(whole.complete);
      check.check(whole, moves, 0);
    }
  }
}

// These need no score but a line's, so they can begin earlier than reviews.
TEST(BoardReasons, HoldForEveryMove) {
  std::mt19937_64 random(7);
  ReviewCheck check;
  for (const Rules& rules : sample_boards) {
    for (int game = 0; game < 12; ++game) {
      std::vector<int> moves = late_game(random, rules, rules.cells() - 4);
      for (int step = 0; step < 16 && !moves.empty(); ++step, moves.pop_back()) {
        const Board board = Board::from_columns(moves, rules);
        SCOPED_TRACE(to_string(rules) + '\n' + board.to_diagram());
        for (const int column : board.legal_moves()) {
          check.check_reasons(PlainBoard(moves, rules), column, explain(board, column));
        }
      }
    }
  }
  const std::array deep{ReasonKind::double_threat, ReasonKind::forcing_sequence,
                        ReasonKind::odd_threat, ReasonKind::even_threat};
  EXPECT_THAT(check.kinds_at_odd_heights, IsSupersetOf(deep));
  EXPECT_THAT(check.kinds_with_long_lines, IsSupersetOf(deep));
}

// No machine solves the opening of 10x10, so only the caller can end these.
TEST(BoardReview, AStoppedReviewStillHasTheTactics) {
  const Rules rules(10, 10);
  const std::vector<int> moves = parse_game("eeffdcg", rules);
  Solver solver({.memory_mib = 4, .threads = 1});
  std::atomic<bool> cancel = false;
  const BoardReview game =
      review(solver, rules, moves,
             {.cancel = &cancel, .on_progress = [&](const SearchResult&) { cancel = true; }});
  EXPECT_FALSE(game.complete);
  EXPECT_EQ(game.moves[0].verdict, std::nullopt);
  EXPECT_EQ(game.moves[6].verdict, Verdict::best);
  EXPECT_EQ(game.moves[4].reasons.at(0).kind, ReasonKind::double_threat);

  EXPECT_FALSE(review(solver, rules, moves, {.cancel = &cancel}).complete);
  const Limits past{.deadline = std::chrono::steady_clock::time_point::min()};
  EXPECT_FALSE(review(solver, rules, moves, past).complete);

  const BoardMoveReview slip = review(solver, rules, moves, {.nodes = 50'000}).moves[3];
  EXPECT_EQ(slip.score.exact().value().moves_to_end(slip.board), 2);
  EXPECT_FALSE(slip.better_moves.empty());
  EXPECT_EQ(slip.refutation.reasons.at(0).kind, ReasonKind::double_threat);
}

TEST(BoardReview, MarksLikelyMistakesAndClaimsNoAccuracyWhereMovesAreUnproven) {
  // The first player spends three moves at the edges, while the second takes the centre.
  const Rules rules(9, 7);
  Solver solver({.memory_mib = 4, .threads = 1});
  const BoardReview game = review(solver, rules, parse_game("55149516", rules), {.nodes = 100'000});
  EXPECT_GT(game.first.unproven, 0);
  EXPECT_EQ(game.first.accuracy(), std::nullopt);
  EXPECT_EQ(game.first.accuracy_at_stake(), std::nullopt);
  EXPECT_GT(game.first.likely_mistakes, 0);
  EXPECT_FALSE(game.moves[0].guess.value().likely_mistake());
  for (const BoardMoveReview& move : game.moves) {
    if (!move.guess) continue;
    EXPECT_EQ(move.verdict, std::nullopt);
    EXPECT_LE(move.guess->estimate, move.guess->best_estimate);
    EXPECT_TRUE(move.board.can_play(move.guess->suggested_move));
  }
}

}  // namespace
}  // namespace claimeven::testing
