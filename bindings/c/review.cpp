#include "boundary.hpp"
#include "coach/whole_review.hpp"

using namespace claimeven;
using namespace claimeven::c;

struct claimeven_review {
  BoardReview game;
};

namespace {

template <class T>
int32_t or_unproven(const std::optional<T>& value) {
  return value ? static_cast<int32_t>(*value) : CLAIMEVEN_UNPROVEN;
}

}  // namespace

claimeven_status claimeven_review_game(claimeven_solver* solver, const int32_t* columns,
                                       size_t count, const claimeven_limits* limits,
                                       claimeven_review** review, claimeven_error* error) {
  return create(review, error, [&] {
    std::optional<BoardReview> game = detail::whole_review(
        need(solver, "solver").solver, {}, read_columns(columns, count), read_limits(limits));
    if (!game) throw Refusal{CLAIMEVEN_STOPPED};
    return claimeven_review{*std::move(game)};
  });
}

claimeven_status claimeven_board_review_game(claimeven_solver* solver, const claimeven_rules* rules,
                                             const int32_t* columns, size_t count,
                                             const claimeven_limits* limits,
                                             claimeven_review** review, claimeven_error* error) {
  return create(review, error, [&] {
    return claimeven_review{claimeven::review(need(solver, "solver").solver, read_rules(rules),
                                              read_columns(columns, count), read_limits(limits))};
  });
}

claimeven_status claimeven_review_get_summary(const claimeven_review* review,
                                              claimeven_review_summary* summary,
                                              claimeven_error* error) {
  return fill(summary, "summary", error, [&] {
    const BoardReview& game = need(review, "review").game;
    claimeven_review_summary made{};
    made.moves = static_cast<int32_t>(game.moves.size());
    made.turning_point = game.turning_point.value_or(-1);
    made.complete = game.complete ? 1 : 0;
    for (const int side : {0, 1}) {
      const PlayerReview& player = side == 0 ? game.first : game.second;
      std::ranges::copy(
          std::array{player.best, player.inaccuracies, player.mistakes, player.blunders},
          made.verdicts[side]);
      made.unproven[side] = player.unproven;
      made.at_stake[side] = player.at_stake;
      made.likely_mistakes[side] = player.likely_mistakes;
      made.accuracy[side] = player.accuracy().value_or(-1);
      made.accuracy_at_stake[side] = player.accuracy_at_stake().value_or(-1);
    }
    return made;
  });
}

claimeven_status claimeven_review_get_move(const claimeven_review* review, int32_t index,
                                           claimeven_move_review* move, claimeven_error* error) {
  return fill(move, "move", error, [&] {
    const BoardReview& game = need(review, "review").game;
    require_usual_size(game.final_board.rules(), "use claimeven_board_review_get_move");
    if (!game.complete) throw Refusal{CLAIMEVEN_STOPPED};
    const BoardMoveReview& found = element(game.moves, index);
    claimeven_move_review made{};
    made.column = found.column;
    made.score = found.score.lower.value();
    made.best_score = found.best_score.lower.value();
    made.verdict = or_unproven(found.verdict);
    made.better_moves = found.better_moves.bits();
    made.best_line = to_line<claimeven_line>(found.best_line.moves);
    made.refutation = to_line<claimeven_line>(found.refutation.moves);
    return made;
  });
}

claimeven_status claimeven_board_review_get_move(const claimeven_review* review, int32_t index,
                                                 claimeven_board_move_review* move,
                                                 claimeven_error* error) {
  return fill(move, "move", error, [&] {
    const BoardMoveReview& found = element(need(review, "review").game.moves, index);
    claimeven_board_move_review made{};
    made.column = found.column;
    made.lower = found.score.lower.value();
    made.upper = found.score.upper.value();
    made.best_lower = found.best_score.lower.value();
    made.best_upper = found.best_score.upper.value();
    made.verdict = or_unproven(found.verdict);
    made.severity = or_unproven(found.severity);
    made.at_stake = or_unproven(found.at_stake);
    made.better_moves = found.better_moves.bits();
    made.best_line = to_line<claimeven_board_line>(found.best_line.moves);
    made.refutation = to_line<claimeven_board_line>(found.refutation.moves);
    const MoveGuess guess = found.guess.value_or(MoveGuess{-1, -1, -1});
    made.estimate = guess.estimate;
    made.best_estimate = guess.best_estimate;
    made.suggested_move = guess.suggested_move;
    made.likely_mistake = guess.likely_mistake() ? 1 : 0;
    return made;
  });
}

claimeven_status claimeven_review_get_reason(const claimeven_review* review, int32_t move,
                                             int32_t about, int32_t index,
                                             claimeven_board_reason* reason,
                                             claimeven_error* error) {
  return fill(reason, "reason", error, [&] {
    const BoardMoveReview& found = element(need(review, "review").game.moves, move);
    switch (about) {
      case CLAIMEVEN_ABOUT_MOVE:
        return to_reason(element(found.reasons, index));
      case CLAIMEVEN_ABOUT_BEST_LINE:
        return to_reason(element(found.best_line.reasons, index));
      case CLAIMEVEN_ABOUT_REFUTATION:
        return to_reason(element(found.refutation.reasons, index));
      default:
        throw Refusal{CLAIMEVEN_BAD_OPTION, "about"};
    }
  });
}

void claimeven_review_free(claimeven_review* review) { delete review; }
