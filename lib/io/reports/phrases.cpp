#include "io/reports/phrases.hpp"

#include <algorithm>
#include <cmath>

#include "claimeven/notation.hpp"

namespace claimeven::reports {
namespace {

std::string with_sign(Score score) {
  return std::string(score.value() > 0 ? "+" : "").append(std::to_string(score.value()));
}

std::string right_aligned(const std::string& text, std::size_t width) {
  return std::string(width - std::min(width, text.size()), ' ') + text;
}

}  // namespace

std::string in_words(Bounds score, const Board& board) {
  const std::optional<Outcome> outcome = score.outcome();
  if (outcome == Outcome::draw) return "draws";
  if (!outcome) {
    if (score.lower.outcome() == Outcome::draw) return "draws or wins";
    return score.upper.outcome() == Outcome::draw ? "draws or loses" : "may win or lose";
  }
  const bool wins = outcome == Outcome::win;
  return std::string(wins ? "wins in " : "loses in ") + (score.exact() ? "" : "at most ") +
         std::to_string((wins ? score.lower : score.upper).moves_to_end(board));
}

std::string in_words(Bounds score, const Board& board, std::optional<double> estimate) {
  if (!estimate || score.outcome()) return in_words(score, board);
  const bool wide_open = score.lower.value() < 0 && score.upper.value() > 0;
  return (wide_open ? "" : in_words(score, board) + ", ") + "guess " + percent(*estimate);
}

std::string percent(double share) { return std::to_string(std::lround(100 * share)) + '%'; }

std::string with_sign(Bounds score) {
  return with_sign(score.lower) + (score.exact() ? "" : " to " + with_sign(score.upper));
}

std::string in_words(const std::vector<Reason>& reasons) {
  std::string text;
  for (const Reason& reason : reasons) (text += text.empty() ? "" : "; ") += reason.text;
  return text;
}

std::string cell_name(const Board& board, int column) {
  return to_string(Cell{column, board.height(column)});
}

std::string counted(int number, const char* one, const char* several) {
  return std::to_string(number) + ' ' + (number == 1 ? one : several);
}

std::string score_table(const Board& board, const ProvenAnalysis& analysis, const Painter& paint) {
  const bool has_ranges =
      std::ranges::any_of(analysis.moves, [](auto move) { return move && !move->exact(); });
  const std::size_t width = has_ranges ? 12 : 7;
  std::string text = "Column" + right_aligned("Score", width) + "  Result\n";
  for (int column = 0; const std::optional<Bounds>& score : analysis.moves) {
    const std::optional<Outcome> outcome = score ? score->outcome() : std::nullopt;
    std::string words = "full";
    if (score)
      words = (outcome ? "" : "unproven: ") + in_words(*score, board, analysis.estimate(column));
    const char* mark = analysis.best_moves.empty() && analysis.suggested_move == column
                           ? "  <- suggested\n"
                           : "\n";
    text += right_aligned(column_name(column, board.rules()), 6) +
            right_aligned(score ? with_sign(*score) : "", width) + "  " +
            (paint ? paint(words, outcome) : words) +
            (analysis.best_moves.contains(column) ? "  <- best\n" : mark);
    ++column;
  }
  return text;
}

}  // namespace claimeven::reports
