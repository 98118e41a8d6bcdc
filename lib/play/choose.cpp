#include "play/choose.hpp"

#include <string>

namespace claimeven {
namespace {

void check(const Board& board, const MoveOptions& options) {
  if (options.level < MoveOptions::min_level || options.level > MoveOptions::max_level) {
    throw Error(ErrorCode::bad_option,
                "the level must be 1 to 10, not " + std::to_string(options.level));
  }
  if (options.resistance != Resistance::traps && options.resistance != Resistance::longest) {
    throw Error(ErrorCode::bad_option, "the resistance must be traps or longest");
  }
  if (board.is_over()) {
    throw IllegalMoveError(ErrorCode::game_over, "the game is over, so there is no move to choose");
  }
}

}  // namespace

MoveChoice detail::choose_move(SearchSetup setup, const Board& board, const MoveOptions& given) {
  check(board, given);
  MoveOptions options = given;
  if (board.rules() != Rules() && !options.limits.deadline && !options.limits.nodes) {
    options.limits.nodes = MoveOptions::default_nodes;
  }
  const SearchOptions search{.every_move = true, .limits = options.limits};
  Request request(std::move(setup), board, search);
  const Pick pick = options.level == MoveOptions::max_level
                        ? pick_by_proof(request.prover(), request.driver(), options)
                        : pick_by_sight(request.driver(), options);

  const Bounds chosen = to_bounds(pick.ranges[pick.column].value());
  MoveChoice choice{.column = pick.column, .proven = true, .score = chosen, .move_score = chosen};
  for (const int column : board.legal_moves()) {
    if (column == pick.column) continue;
    const Bounds other = to_bounds(pick.ranges[column].value());
    choice.score = {std::max(choice.score.lower, other.lower),
                    std::max(choice.score.upper, other.upper)};
    choice.proven = choice.proven && other.upper.outcome() <= chosen.lower.outcome();
  }
  const BoardSearchResult work = request.result();
  choice.nodes = work.nodes + pick.guessing_nodes;
  choice.elapsed = work.elapsed;
  return choice;
}

MoveChoice choose_move(Solver& solver, const Board& board, const MoveOptions& options) {
  return choose_move(detail::setup_for(solver, board.rules()), board, options);
}

MoveChoice choose_move(Solver& solver, const Position& position, const MoveOptions& options) {
  return choose_move(solver, Board(position), options);
}

}  // namespace claimeven
