// The C++ snippets in the releases' docs, and each name that those show. Only add to it.

#include <chrono>
#include <claimeven/all_positions.hpp>
#include <claimeven/claimeven.hpp>
#include <cstdio>
#include <vector>

#define CHECK(condition) ((condition) ? 0 : std::printf("line %d: %s\n", __LINE__, #condition))

namespace {

using namespace std::chrono_literals;
using claimeven::Board;
using claimeven::Position;
using claimeven::Rules;
using claimeven::Score;

/// What a Position and a Board both offer, after 121212 on 7x6.
template <class P>
void members(claimeven::Solver& solver, const P& position) {
  P won = position;
  won.play(0);
  CHECK(won == position.after(0) && won.is_over() && !position.is_over());
  CHECK(won.result() == claimeven::GameResult::first_player_won);
  CHECK(won.winning_line() != position.winning_line());
  CHECK(won.winning_cells() != position.winning_cells());
  CHECK(position.can_play(6) && position.legal_moves().contains(6));
  CHECK(position.winning_moves().contains(0) && position.at({0, 0}) == position.to_move());
  CHECK(position.height(1) == 3 && position.ply() == 6 && position.find_moves().size() == 6);
  CHECK(position.mirrored().key() != position.key() && position.hash() != won.hash());
  CHECK(!position.to_diagram().empty());

  CHECK(solver.solve(position) == Score(18));
  CHECK(solver.solve_weak(position) == claimeven::Outcome::win);
  CHECK(solver.score_moves(position)[1] == Score(-3));
  CHECK(solver.best_move(position) == 0 && solver.best_moves(position).contains(0));
  CHECK(solver.best_line(position).size() == 1);
  CHECK(solver.analyze(position).result_keeping_moves.contains(0));
  const std::vector<P> batch{position, won};
  CHECK(solver.solve_many(batch)[1] == Score(-18));
  int complete = 0;
  solver.search_many(batch, {.weak = true},
                     [&](std::size_t, const auto& result) { complete += result.complete ? 1 : 0; });
  CHECK(complete == 2);
  CHECK(claimeven::explain(position, 0)[0].kind == claimeven::ReasonKind::wins_at_once);
  CHECK(claimeven::choose_move(solver, position, {.resistance = claimeven::Resistance::longest})
            .proven);
}

void reading() {
  const auto position = Position::from_moves("4453");
  CHECK(Position::from_columns(claimeven::parse_moves("4453")) == position);
  CHECK(Position::from_diagram(position.to_diagram()) == position);
  CHECK(Position::parse("3342", claimeven::Numbering::zero_based) == position);
  CHECK(Position::from_grid(position.to_grid()) == position);
  CHECK(Position::from_bitboards(position.stones(claimeven::Player::first),
                                 position.stones(claimeven::Player::second)) == position);
  CHECK(Board(position).to_position() == position && sizeof position == 16);
  CHECK(claimeven::read_position(position.to_diagram()).first == "X");
  CHECK(claimeven::read_array(std::vector<double>(42)).ply() == 0);
  CHECK(claimeven::AllPositions(2).next().has_value());
  using Small = claimeven::BasicPosition<claimeven::Geometry<5, 4>>;
  CHECK(!Small::from_moves("3333").can_play(2));
  int move = 0;
  try {
    Position::from_moves("4444444");
  } catch (const claimeven::IllegalMoveError& error) {
    if (error.code() == claimeven::ErrorCode::column_full) move = error.move();
  }
  CHECK(move == 7);
}

void solving(claimeven::Solver& solver) {
  const auto position = Position::from_moves("4453");
  const claimeven::Limits limits{.deadline = std::chrono::steady_clock::now() + 10ms};
  const claimeven::SearchResult result = solver.search(position, {.limits = limits});
  CHECK(result.score.lower <= Score(-2) && Score(-2) <= result.score.upper);
  const claimeven::MoveChoice choice = claimeven::choose_move(
      solver, position, {.level = 6, .seed = 1, .limits = {.deadline = limits.deadline}});
  CHECK(position.can_play(choice.column));

  CHECK(solver.solve(Board::from_moves("88114219241", Rules(9, 5))) == Score(0));
  const claimeven::BoardAnalysis analysis = solver.analyze(Board::from_moves("3", Rules(5, 4, 3)));
  CHECK(analysis.score == Score(-6) && analysis.scores.size() == 5);
  CHECK(claimeven::MoveOptions::default_nodes > 0);

  claimeven::Solver other(
      {.book = claimeven::Book::from_bytes(claimeven::Book::embedded().bytes())});
  CHECK(other.search(position).nodes == 0);
}

void coaching(claimeven::Solver& solver) {
  const auto moves = claimeven::parse_game("4455326");
  const auto review = claimeven::review(solver, moves);
  CHECK(review.turning_point == 3 && review.moves[3].verdict == claimeven::Verdict::blunder);
  CHECK(!claimeven::review(solver, moves, {.deadline = std::chrono::steady_clock::now() - 1s}));

  const auto any = claimeven::review(solver, Rules(), moves, {});
  const auto& move = any.moves[3];
  CHECK(any.complete && any.first.unproven == 0 && any.first.accuracy_at_stake() == 0.75);
  CHECK(move.score.upper == Score(-18) && move.best_score.lower == Score(2));
  CHECK(move.severity == claimeven::Severity::critical && move.at_stake == true);
  CHECK(move.better_moves.contains(2) && move.refutation.moves.size() == 3);

  const std::vector<claimeven::Puzzle> puzzles =
      claimeven::make_puzzles(solver, {.count = 2, .wins_in = 3, .seed = 1});
  const claimeven::Puzzle& puzzle = puzzles.at(1);
  CHECK(puzzle.board == Board::from_columns(puzzle.moves, Rules()) && puzzle.difficulty > 1);
  CHECK(puzzle.line[0] == puzzle.column && puzzle.score == solver.solve(puzzle.board));
}

}  // namespace

int main() {
  claimeven::Solver solver({.memory_mib = 16, .threads = 1});
  members(solver, Position::from_moves("121212"));
  members(solver, Board::from_moves("121212", Rules()));
  reading();
  solving(solver);
  solver.clear();
  coaching(solver);
  std::puts("all calls held");
}
