#include "boundary.hpp"

using namespace claimeven;
using namespace claimeven::c;

struct claimeven_review {
  Review review;
};

namespace {

template <class T>
const T& element(const std::vector<T>& list, int32_t index) {
  if (index < 0 || index >= std::ssize(list)) throw Refusal{CLAIMEVEN_NO_SUCH_INDEX};
  return list[static_cast<std::size_t>(index)];
}

void copy_counts(const PlayerReview& player, int32_t* counts) {
  std::ranges::copy(std::array{player.best, player.inaccuracies, player.mistakes, player.blunders},
                    counts);
}

}  // namespace

claimeven_status claimeven_explain(const claimeven_position* position, int32_t column,
                                   int32_t index, claimeven_reason* reason,
                                   claimeven_error* error) {
  return fill(reason, "reason", error, [&] {
    const Reason found = element(explain(need(position, "position").position, column), index);
    claimeven_reason made{};
    made.kind = static_cast<int32_t>(found.kind);
    for (const Cell cell : found.cells) {
      made.columns[made.cell_count] = cell.column;
      made.rows[made.cell_count++] = cell.row;
    }
    copy_text(made.text, found.text);
    return made;
  });
}

claimeven_status claimeven_review_game(claimeven_solver* solver, const int32_t* columns,
                                       size_t count, const claimeven_limits* limits,
                                       claimeven_review** review, claimeven_error* error) {
  return create(review, error, [&] {
    std::optional<Review> game = claimeven::review(
        need(solver, "solver").solver, read_columns(columns, count), read_limits(limits));
    if (!game) throw Refusal{CLAIMEVEN_STOPPED};
    return claimeven_review{std::move(*game)};
  });
}

claimeven_status claimeven_review_get_summary(const claimeven_review* review,
                                              claimeven_review_summary* summary,
                                              claimeven_error* error) {
  return fill(summary, "summary", error, [&] {
    const Review& game = need(review, "review").review;
    claimeven_review_summary made{};
    made.moves = static_cast<int32_t>(game.moves.size());
    made.turning_point = game.turning_point.value_or(-1);
    copy_counts(game.first, made.verdicts[0]);
    copy_counts(game.second, made.verdicts[1]);
    return made;
  });
}

claimeven_status claimeven_review_get_move(const claimeven_review* review, int32_t index,
                                           claimeven_move_review* move, claimeven_error* error) {
  return fill(move, "move", error, [&] {
    const MoveReview& found = element(need(review, "review").review.moves, index);
    claimeven_move_review made{};
    made.column = found.column;
    made.score = found.score.value();
    made.best_score = found.best_score.value();
    made.verdict = static_cast<int32_t>(found.verdict);
    made.better_moves = found.better_moves.bits();
    made.best_line = to_line(found.best_line.moves);
    made.refutation = to_line(found.refutation.moves);
    return made;
  });
}

void claimeven_review_free(claimeven_review* review) { delete review; }
