#include "coach/lesson.hpp"

#include <algorithm>
#include <span>

#include "coach/line_reasons.hpp"
#include "coach/threats.hpp"

namespace claimeven::detail {
namespace {

/// Gives a step its part of the time that is left.
Limits part_of(Limits limits, int parts) {
  const auto now = std::chrono::steady_clock::now();
  if (limits.deadline > now) limits.deadline = now + (*limits.deadline - now) / parts;
  return limits;
}

/// The move gets a search of its own, as one of every move may reach only its quickest losses.
/// A third of the time is left for the lines.
BoardSearchResult scores_around(Solver& solver, const Board& board, int column,
                                const Limits& limits) {
  const Bounds after = solver.search(board.after(column), {.limits = part_of(limits, 3)}).score;
  BoardSearchResult found = solver.search(board, {.limits = part_of(limits, 2), .estimate = true});
  Bounds& move = found.moves[column].value();
  move = {std::max(move.lower, -after.upper), std::min(move.upper, -after.lower)};
  return found;
}

/// The position's bounds, narrowed by those of its moves.
Bounds best_of(const BoardSearchResult& found) {
  Bounds best{found.score.lower, found.score.lower};
  for (const std::optional<Bounds>& move : found.moves) {
    if (move) best = {std::max(best.lower, move->lower), std::max(best.upper, move->upper)};
  }
  return {best.lower, std::min(best.upper, found.score.upper)};
}

class Teacher {
 public:
  Teacher(Solver& solver, const Board& board, int column, const PlayerNames& names,
          const Limits& limits)
      : solver_(solver),
        board_(board),
        column_(column),
        names_(names),
        limits_(limits),
        found_(scores_around(solver, board, column, limits)),
        best_(best_of(found_)) {}

  Lesson lesson() && {
    judge();
    const std::string result = result_in_words();
    const std::string why = cause();
    const char* const joint = why.empty() ? "" : looks_ahead_ ? ": with best play " : ": ";
    lesson_.text = cell_of(board_, column_) + ' ' + result + joint + why + '.';
    return std::move(lesson_);
  }

 private:
  static std::string cell_of(const Board& board, int column) {
    return to_string(landing(board, column));
  }

  [[nodiscard]] const std::string& name(Player player) const {
    return names_[player == Player::first ? 0 : 1];
  }

  [[nodiscard]] Bounds score_of(int column) const { return found_.moves[column].value(); }

  [[nodiscard]] double expected(int column) const {
    const std::optional<Outcome> outcome = score_of(column).outcome();
    return outcome ? (static_cast<int>(*outcome) + 1) / 2.0 : found_.estimates[column].value();
  }

  void judge() {
    const Bounds move = lesson_.score = score_of(column_);
    if (move.exact() && best_.exact()) lesson_.verdict = verdict_of(move.lower, best_.lower);
    lesson_.keeps_result = move.lower.outcome() >= best_.upper.outcome();
    lesson_.proven = lesson_.keeps_result || move.upper.outcome() < best_.lower.outcome();
    // A move that is proven to lose is never guessed to be as good as one that may not.
    if (lesson_.proven || move.outcome() == Outcome::loss) return;
    const int suggested = found_.suggested_move.value();
    lesson_.keeps_result =
        !MoveGuess{expected(column_), suggested, expected(suggested)}.likely_mistake();
  }

  [[nodiscard]] std::string result_in_words() const {
    const std::optional<Outcome> move = lesson_.score.outcome();
    const std::optional<Outcome> best = best_.outcome();
    if (!move) {
      if (lesson_.proven) return "gives the win away";
      return lesson_.keeps_result ? "looks good, but no proof is in reach"
                                  : "looks like a mistake, but no proof is in reach";
    }
    if (move == Outcome::win) {
      return lesson_.score.upper < best_.lower ? "wins, but slowly" : "wins";
    }
    if (move == Outcome::draw) {
      if (!best) return "draws";
      return best == Outcome::win ? "turns a win into a draw" : "holds the draw";
    }
    if (!best) return "loses";
    if (best == Outcome::loss) return "loses, as every move does";
    return best == Outcome::win ? "turns a win into a loss" : "turns a draw into a loss";
  }

  /// Empty if there is nothing to say, or no time to find it.
  std::string cause() {
    const std::optional<Outcome> move = lesson_.score.outcome();
    if (move == Outcome::draw && best_.outcome() == move) return danger_that_it_stops();
    if (move) lesson_.line = line_after(column_);
    if (const WideBitboard wins = playable_threats(board_, board_.to_move());
        wins != 0 && !board_.winning_moves().contains(column_)) {
      lesson_.cells = cells_of(geometry_of(board_.rules()), wins);
      return name(board_.to_move()) + " misses the win at " + list_cells(lesson_.cells);
    }
    if (lesson_.line.empty()) return "";
    if (move == Outcome::loss) return punishment(lesson_.line);
    if (move == Outcome::win) return name(board_.to_move()) + ' ' + how(board_, lesson_.line);
    if (best_.outcome() != Outcome::win) return "";
    const std::optional<std::vector<int>> best = solver_.best_line(board_, limits_);
    return best ? "after a better move, " + name(board_.to_move()) + ' ' + how(board_, *best) : "";
  }

  /// A draw is explained by a move that loses. The clearest is one that leaves the opponent the
  /// very cell; of the rest, the most stubborn.
  std::string danger_that_it_stops() {
    std::vector<int> losing;
    for (const int column : board_.legal_moves()) {
      if (score_of(column).outcome() == Outcome::loss) losing.push_back(column);
    }
    std::ranges::stable_sort(losing, std::greater{},
                             [&](int move) { return score_of(move).upper; });
    for (const int column : losing) {
      const std::vector<int> line = line_after(column);
      const bool takes_the_cell = line.size() > 1 && line[1] == column_;
      if (takes_the_cell || lesson_.line.empty()) lesson_.line = line;
      if (takes_the_cell) break;
    }
    if (lesson_.line.empty()) return "";
    return "after " + cell_of(board_, lesson_.line[0]) + " instead, " + punishment(lesson_.line);
  }

  /// The move and perfect play after it, or nothing at a limit.
  std::vector<int> line_after(int column) {
    std::optional<std::vector<int>> line = solver_.best_line(board_.after(column), limits_);
    if (line) line->insert(line->begin(), column);
    return line.value_or(std::vector<int>());
  }

  /// For a line whose first move loses.
  std::string punishment(std::span<const int> line) {
    const Board lost = board_.after(line[0]);
    const std::string answer = cell_of(lost, line[1]);
    if (line.size() > 2) {
      return name(lost.to_move()) + " answers " + answer + " and " + how(lost, line.subspan(1));
    }
    lesson_.cells = {landing(lost, line[1])};
    return name(lost.to_move()) + " wins at once, at " + answer;
  }

  /// What the side to move does in a line that it wins.
  std::string how(const Board& board, std::span<const int> line) {
    const Reason reason = explain_line(board, line).back();
    looks_ahead_ = reason.line.size() > 1;
    if (reason.kind == ReasonKind::wins_at_once) return "completes a line";
    if (reason.kind == ReasonKind::forcing_sequence) return "wins by one threat after another";
    if (reason.kind == ReasonKind::leads_to_forcing_sequence) {
      return "goes on to win by one threat after another";
    }
    lesson_.cells = reason.cells;
    if (reason.kind == ReasonKind::leads_to_zugzwang) {
      return "eventually forces " + name(opponent(board.to_move())) + " to play under " +
             list_cells(reason.cells, " or ") + ", where " + name(board.to_move()) + " wins";
    }
    return (looks_ahead_ ? "goes on to threaten " : "threatens ") + list_cells(reason.cells) +
           " at once";
  }

  Solver& solver_;
  const Board& board_;
  int column_;
  const PlayerNames& names_;
  const Limits& limits_;
  BoardSearchResult found_;
  Bounds best_;
  Lesson lesson_;
  bool looks_ahead_ = false;  ///< The cause is how one line of perfect play ends, and not forced.
};

}  // namespace

Lesson lesson_of(Solver& solver, const Board& board, int column, const PlayerNames& names,
                 const Limits& limits) {
  return Teacher(solver, board, column, names, limits).lesson();
}

}  // namespace claimeven::detail
