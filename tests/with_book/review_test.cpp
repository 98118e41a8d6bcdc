#include <gmock/gmock.h>

#include <map>
#include <random>

#include "claimeven/claimeven.hpp"
#include "support/errors.hpp"
#include "support/reason_check.hpp"

namespace claimeven::testing {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> texts(const char* moves, int column) {
  std::vector<std::string> found;
  for (const Reason& reason : explain(Position::from_moves(moves), column))
    found.push_back(reason.text);
  return found;
}

/// The check of one move's reasons, with the scores along their lines from `judge`.
ReasonCheck check_of(Solver& judge, const Position& position, int column) {
  return {PlainBoard(position.find_moves()), column,
          [&judge, position](const std::vector<int>& line) {
            Position end = position;
            for (const int next : line) end.play(next);
            return judge.solve(end).value();
          }};
}

TEST(Reasons, NameTheirCells) {
  EXPECT_THAT(texts("121212", 0), ElementsAre("wins at once, with a1, a2, a3 and a4"));
  EXPECT_THAT(texts("121212", 6), ElementsAre("misses the win at a4", "misses the block at b4"));
  EXPECT_THAT(texts("12121", 0), ElementsAre("must block at a4"));
  EXPECT_THAT(texts("4455", 2), ElementsAre("makes two threats at once, at b1 and f1"));
  EXPECT_THAT(texts("", 3), ElementsAre());
  EXPECT_THAT([] { explain(Position(), 7); }, fails_with(ErrorCode::no_such_column));
}

TEST(Reasons, TheCheckRefusesFalseOnes) {
  ReasonCheck check(ReasonCheck::Board(parse_moves("44")), 4);
  for (int kind = 1; kind <= 14; ++kind) {
    EXPECT_FALSE(check.confirms({static_cast<ReasonKind>(kind), {{4, 0}}, ""})) << kind;
    EXPECT_FALSE(check.confirms({static_cast<ReasonKind>(kind), {{2, 0}, {5, 0}}, ""})) << kind;
  }
}

TEST(Reasons, TheCheckRefusesALineThatIsNotPerfectPlay) {
  // After d1 d2, the moves e1 e2 c1 do make two threats, but e2 is not forced.
  Solver judge;
  ReasonCheck check = check_of(judge, Position::from_moves("44"), 4);
  EXPECT_FALSE(check.confirms(
      {ReasonKind::leads_to_double_threat, {{1, 0}, {5, 0}}, "", {{4, 0}, {4, 1}, {2, 0}}}));
}

MoveReview last_move_of(const char* moves) {
  Solver solver;
  return review(solver, parse_moves(moves)).moves.back();
}

TEST(Verdicts, AMissedBlockInALostGameWeighsMoreThanASlowerWin) {
  const MoveReview missed_block = last_move_of("565354");
  EXPECT_EQ(missed_block.verdict, Verdict::inaccuracy);
  EXPECT_EQ(missed_block.severity, Severity::major);
  EXPECT_FALSE(missed_block.at_stake);
  EXPECT_THAT(texts("56535", 3), ElementsAre("misses the block at e4"));

  const MoveReview slower = last_move_of("417");
  EXPECT_EQ(slower.verdict, Verdict::inaccuracy);
  EXPECT_EQ(slower.severity, Severity::minor);

  EXPECT_EQ(last_move_of("4455").severity, Severity::critical);
  EXPECT_EQ(last_move_of("4").severity, Severity::none);
}

TEST(Verdicts, ABestMoveIsNotBlamedForABlockThatWouldNotHelp) {
  const MoveReview move = last_move_of("445566");
  EXPECT_EQ(move.verdict, Verdict::best);
  EXPECT_THAT(texts("44556", 5), ElementsAre("cannot stop both c1 and g1"));
}

class GameCheck {
 public:
  /// Games between random levels, with a few random moves. Every fifth is left unfinished.
  void run(int games) {
    for (int game = 0; game < games && !::testing::Test::HasFailure(); ++game) {
      const std::array<int, 2> levels{1 + static_cast<int>(random_() % 8),
                                      1 + static_cast<int>(random_() % 8)};
      const int length = game % 5 == 0 ? static_cast<int>(random_() % 42) : 42;
      MoveList moves;
      for (Position position; !position.is_over() && moves.size() < length;) {
        const int slip = static_cast<int>(random_() % 100);
        const MoveOptions options{levels[moves.size() % 2], random_()};
        const int column =
            position.can_play(slip) ? slip : choose_move(solver_, position, options).column;
        moves.push_back(column);
        position.play(column);
      }
      SCOPED_TRACE(to_string(moves));
      check(review(solver_, moves), moves);
    }
    EXPECT_EQ(seen_.size(), 4 + 14) << "every verdict and every kind of reason comes up";
    for (const auto& [name, count] : seen_) std::cout << name << ": " << count << '\n';
  }

 private:
  void check(const Review& game, const MoveList& moves) {
    ASSERT_EQ(std::ssize(game.moves), moves.size());
    std::array<std::map<std::string, int>, 2> counts;
    std::optional<int> turning_point;
    Position position;
    for (int ply = 0; ply < moves.size(); position.play(moves[ply++])) {
      const MoveReview& move = game.moves[ply];
      ASSERT_EQ(move.position, position);
      ASSERT_EQ(move.column, moves[ply]);
      const std::string verdict = check_scores(move);
      ++counts[ply % 2][verdict];
      ++seen_[verdict];
      if (verdict == "mistake" || verdict == "blunder") turning_point = ply;
    }
    EXPECT_EQ(game.turning_point, turning_point);
    for (const auto& [player, count] :
         {std::pair(game.first, &counts.front()), std::pair(game.second, &counts.back())}) {
      EXPECT_THAT((std::array{player.best, player.inaccuracies, player.mistakes, player.blunders}),
                  ElementsAre((*count)["best"], (*count)["inaccuracy"], (*count)["mistake"],
                              (*count)["blunder"]));
    }
    EXPECT_EQ(game.first.moves + game.second.moves, moves.size());
  }

  /// Gives the verdict that the exact scores call for.
  std::string check_scores(const MoveReview& move) {
    const MoveScores scores = judge_.score_moves(move.position);
    const int score = scores[move.column].value().value();
    const int best = std::ranges::max(scores).value().value();
    std::string verdict = score == best ? "best" : "inaccuracy";
    if ((best > 0 && score == 0) || (best == 0 && score < 0)) verdict = "mistake";
    if (best > 0 && score < 0) verdict = "blunder";
    EXPECT_EQ(move.score.value(), score);
    EXPECT_EQ(move.best_score.value(), best);
    EXPECT_EQ(to_string(move.verdict), verdict);
    for (int column = 0; column < Position::columns; ++column) {
      EXPECT_EQ(move.better_moves.contains(column), scores[column] > Score(score));
    }
    check_reasons(move.position, move.column, move.reasons, Score(score));
    if (score != best) {
      check_line(move.position, move.best_line, Score(best));
      check_line(move.position.after(move.column), move.refutation, Score(-score));
    }
    return verdict;
  }

  void check_line(Position position, const ExplainedLine& line, Score score) {
    ASSERT_EQ(line.moves.size(), score.plies_to_end(position));
    if (!line.moves.empty()) check_reasons(position, line.moves[0], line.reasons, score);
    for (const int column : line.moves) {
      position.play(column);
      score = -score;
      ASSERT_EQ(judge_.solve(position), score);
    }
  }

  void check_reasons(const Position& position, int column, const std::vector<Reason>& reasons,
                     Score score) {
    ReasonCheck check = check_of(judge_, position, column);
    for (const Reason& reason : reasons) {
      EXPECT_TRUE(check.confirms(reason)) << position << column + 1 << ' ' << reason.text;
      EXPECT_TRUE(reason.kind < ReasonKind::forcing_sequence ||
                  reason.kind > ReasonKind::even_threat || score > Score(0));
      ++seen_[std::string(to_string(reason.kind))];
    }
    EXPECT_TRUE(!check.ends_the_game_soon() || !reasons.empty()) << position << column + 1;
  }

  std::mt19937_64 random_{7};
  Solver solver_{{.threads = 1}};
  Solver judge_{{.threads = 1}};
  std::map<std::string, int> seen_;
};

TEST(Review, VerdictsMatchTheScoresAndReasonsHold) { GameCheck().run(80); }
TEST(SlowReview, VerdictsMatchTheScoresAndReasonsHold) { GameCheck().run(3000); }

/// Whether the line that punishes a costly move, or else the win that it gave up, has a reason that
/// shows the win and that the checker confirms.
bool is_explained(Solver& judge, const MoveReview& move) {
  const bool punished = move.score < Score(0);
  const ExplainedLine& line = punished ? move.refutation : move.best_line;
  ReasonCheck check =
      check_of(judge, punished ? move.position.after(move.column) : move.position, line.moves[0]);
  return std::ranges::any_of(line.reasons, [&](const Reason& reason) {
    return reason.kind != ReasonKind::must_block && check.confirms(reason);
  });
}

struct Share {
  int part = 0;
  int whole = 0;

  void count(bool in_part) {
    part += in_part ? 1 : 0;
    ++whole;
  }
  [[nodiscard]] double value() const { return static_cast<double>(part) / whole; }
  friend std::ostream& operator<<(std::ostream& out, Share share) {
    return out << share.part << " of " << share.whole << '\n';
  }
};

void coach_level_5(int games) {
  Solver solver({.threads = 1});
  Share turning_points;
  Share errors;
  Share not_best;
  Share loser_more_accurate;
  Share loser_more_accurate_at_stake;
  for (int seed = 0; seed < games; ++seed) {
    const MoveOptions options{.level = 5, .seed = static_cast<std::uint64_t>(1000 + seed)};
    MoveList moves;
    for (Position position; !position.is_over(); position.play(moves[moves.size() - 1])) {
      moves.push_back(choose_move(solver, position, options).column);
    }
    const Review game = review(solver, moves);
    for (const MoveReview& move : game.moves) {
      if (move.verdict == Verdict::best) continue;
      not_best.count(!move.reasons.empty() || !move.best_line.reasons.empty() ||
                     !move.refutation.reasons.empty());
      if (move.verdict == Verdict::inaccuracy) continue;
      const bool explained = is_explained(solver, move);
      errors.count(explained);
      if (move.position.ply() == game.turning_point) turning_points.count(explained);
    }
    if (game.final_position.result() == GameResult::draw) continue;
    const auto [winner, loser] = moves.size() % 2 == 1 ? std::pair(game.first, game.second)
                                                       : std::pair(game.second, game.first);
    loser_more_accurate.count(loser.accuracy() > winner.accuracy());
    loser_more_accurate_at_stake.count(loser.accuracy_at_stake() > winner.accuracy_at_stake());
  }
  std::cout << "turning points with a reason: " << turning_points
            << "mistakes and blunders with a reason: " << errors
            << "moves that are not best with a reason: " << not_best
            << "losers with the higher accuracy: " << loser_more_accurate
            << "losers with the higher accuracy at stake: " << loser_more_accurate_at_stake;
  EXPECT_GE(turning_points.value(), 0.9);
  EXPECT_GE(errors.value(), 0.75);
  EXPECT_LT(loser_more_accurate_at_stake.part, loser_more_accurate.part);
}

TEST(Coaching, ExplainsTheErrorsOfLevel5) { coach_level_5(25); }
TEST(SlowCoaching, ExplainsTheErrorsOfLevel5) { coach_level_5(300); }

TEST(Review, TakesEmptyGamesAndLimitsAndRefusesIllegalMoves) {
  Solver solver({.book = {}});
  EXPECT_EQ(review(solver, {}).first.accuracy(), std::nullopt);
  EXPECT_FALSE(review(solver, MoveList{3, 3}, {.nodes = 100}));
  EXPECT_THAT(
      [&] {
        review(solver, MoveList{3, 3, 3, 3, 3, 3, 3});
      },
      fails_with(ErrorCode::column_full, "move 7"));
  EXPECT_THAT([] { parse_game(Position().to_diagram()); },
              fails_with(ErrorCode::malformed_text, "order"));
}

}  // namespace
}  // namespace claimeven::testing
