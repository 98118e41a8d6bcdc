#include "coach/only_move.hpp"

#include <algorithm>

#include "claimeven/detail/play/line_values.hpp"
#include "claimeven/detail/play/look_ahead.hpp"
#include "coach/line_reasons.hpp"
#include "coach/threats.hpp"

namespace claimeven::detail {
namespace {

/// With fewer moves to choose from, a guess does too well.
constexpr int fewest_choices = 3;

/// The one right move, and the score that gives the puzzle its N.
struct Answer {
  int column;
  Score deciding_score;
};

/// The one move that reaches `target`, if there is just one.
std::optional<int> only_move_reaching(Driver<Board>& driver, int target) {
  std::optional<int> found;
  for (const int column : driver.position().legal_moves()) {
    if (!driver.decide_move(column, target)) return std::nullopt;
    if (driver.move_range(column).lower < target) continue;
    if (found) return std::nullopt;
    found = column;
  }
  return found;
}

Range beyond(const Board& board, int stones) { return scores_beyond(board, {stones, stones}); }

// In both kinds the searches of limited depth come first, as they cost little and refuse most.

std::optional<Answer> only_win(Driver<Board>& driver, const PuzzleShape& shape) {
  const Board& board = driver.position();
  const bool can_win = !board.winning_moves().empty();
  if (can_win != (shape.most_moves == 1)) return std::nullopt;
  if (!can_win && count(game_of(board).safe_moves()) < 2) return std::nullopt;
  const std::optional<int> column =
      only_move_reaching(driver, beyond(board, shape.most_moves).upper + 1);
  if (!column || !driver.solve()) return std::nullopt;
  const Score score(driver.range().lower);
  if (score.moves_to_end(board) < shape.fewest_moves || !only_move_reaching(driver, 1)) {
    return std::nullopt;
  }
  return Answer{*column, score};
}

std::optional<Answer> only_save(Driver<Board>& driver, const PuzzleShape& shape) {
  const Board& board = driver.position();
  const std::optional<int> column =
      only_move_reaching(driver, beyond(board, shape.most_moves).lower);
  if (!column) return std::nullopt;
  int stubborn = -infinity;
  for (const int other : board.legal_moves()) {
    if (other == *column) continue;
    if (!driver.solve_move(other)) return std::nullopt;
    stubborn = std::max(stubborn, driver.move_range(other).lower);
  }
  const Score score(stubborn);
  if (score.moves_to_end(board) < shape.fewest_moves) return std::nullopt;
  const bool draws = driver.decide_move(*column, 1) && driver.move_range(*column).upper < 1 &&
                     driver.decide_move(*column, 0) && driver.move_range(*column).lower == 0;
  return draws ? std::optional(Answer{*column, score}) : std::nullopt;
}

/// The legal moves, those that look most natural first.
std::vector<int> by_appeal(const Board& board) {
  const BoardColumnSet legal = board.legal_moves();
  const auto blocks = columns_of<BoardColumnSet>(
      geometry_of(board.rules()), playable_threats(board, opponent(board.to_move())));
  const ColumnValues lines = line_values(board);
  std::vector<int> columns(legal.begin(), legal.end());
  std::ranges::sort(columns, std::greater{}, [&](int column) {
    return std::tuple(blocks.contains(column), lines[column], -column);
  });
  return columns;
}

/// Perfect play from a position with this score, by the most natural of the best moves.
std::optional<std::vector<int>> natural_line(Prover& prover, Board board, int score) {
  std::vector<int> line;
  for (; !board.is_over(); score = -score) {
    Driver<Board> driver(prover, board);
    for (const int column : by_appeal(board)) {
      if (!driver.decide_move(column, score)) return std::nullopt;
      if (driver.move_range(column).lower < score) continue;
      line.push_back(column);
      break;
    }
    board.play(line.back());
  }
  return line;
}

/// From the reasons of a winning line's first move.
PuzzleTheme theme_of(const std::vector<Reason>& reasons) {
  for (const Reason& reason : reasons) {
    if (reason.kind == ReasonKind::wins_at_once) return PuzzleTheme::win_at_once;
    if (reason.kind == ReasonKind::double_threat) return PuzzleTheme::double_threat;
    if (reason.kind == ReasonKind::forcing_sequence) return PuzzleTheme::forcing_sequence;
    if (reason.kind == ReasonKind::leads_to_zugzwang) return PuzzleTheme::zugzwang;
  }
  return PuzzleTheme::quiet_move;
}

/// How the most stubborn wrong move is punished.
std::optional<PuzzleTheme> theme_of_save(Prover& prover, const Driver<Board>& driver, Score loss) {
  const Board& board = driver.position();
  if (playable_threats(board, opponent(board.to_move())) != 0) return PuzzleTheme::block;
  const std::vector<int> columns = by_appeal(board);
  const Board next = board.after(*std::ranges::find(
      columns, loss.value(), [&](int column) { return driver.move_range(column).lower; }));
  const std::optional<std::vector<int>> line = natural_line(prover, next, -loss.value());
  return line ? std::optional(theme_of(explain_line(next, *line))) : std::nullopt;
}

int difficulty_of(const Puzzle& puzzle) {
  if (puzzle.wins_in == 1) return 1;
  const std::array hardships{
      puzzle.wins_in >= 3, puzzle.wins_in >= 6,
      puzzle.theme == PuzzleTheme::quiet_move || puzzle.theme == PuzzleTheme::zugzwang,
      by_appeal(puzzle.board).front() != puzzle.column};
  static_assert(1 + hardships.size() == Puzzle::max_difficulty);
  return 1 + static_cast<int>(std::ranges::count(hardships, true));
}

}  // namespace

std::optional<Puzzle> as_puzzle(Prover& prover, const Board& board, const PuzzleShape& shape) {
  if (board.legal_moves().size() < fewest_choices) return std::nullopt;
  const bool win = shape.kind == PuzzleKind::win;
  Driver<Board> driver(prover, board);
  const std::optional<Answer> answer = win ? only_win(driver, shape) : only_save(driver, shape);
  if (!answer) return std::nullopt;

  Puzzle puzzle{.board = board,
                .kind = shape.kind,
                .column = answer->column,
                .score = win ? answer->deciding_score : Score(0),
                .wins_in = answer->deciding_score.moves_to_end(board),
                .line = {answer->column}};
  const auto rest = natural_line(prover, board.after(puzzle.column), -puzzle.score.value());
  if (!rest) return std::nullopt;
  puzzle.line.insert(puzzle.line.end(), rest->begin(), rest->end());
  puzzle.reasons = explain_line(board, puzzle.line);
  const std::optional<PuzzleTheme> theme =
      win ? theme_of(puzzle.reasons) : theme_of_save(prover, driver, answer->deciding_score);
  if (!theme) return std::nullopt;
  puzzle.theme = *theme;
  puzzle.difficulty = difficulty_of(puzzle);
  return puzzle;
}

}  // namespace claimeven::detail
