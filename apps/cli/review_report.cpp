// A review as text.

#include <iomanip>
#include <sstream>

#include "drawing.hpp"
#include "io/reports/phrases.hpp"
#include "reports.hpp"

namespace claimeven::cli {
namespace {

using reports::cell_name, reports::counted, reports::in_words, reports::percent, reports::with_sign;

constexpr std::string_view indent = "           ";

bool is_likely_mistake(const BoardMoveReview& move) {
  return move.guess && move.guess->likely_mistake();
}

class ReviewWriter {
 public:
  ReviewWriter(const BoardReview& review, Palette palette) : review_(review), palette_(palette) {}

  std::string text() {
    write_stakes(Player::first, review_.first);
    write_stakes(Player::second, review_.second);
    write_errors("Critical", Severity::critical);
    write_errors("Major", Severity::major);
    write_moves("Likely mistakes", Severity::major, is_likely_mistake);
    for (const BoardMoveReview& move : review_.moves) write_move(move);

    const Board& board = review_.final_board;
    out_ << (review_.moves.empty() ? "" : "\n") << draw(board, palette_) << '\n'
         << (board.is_over() ? ending(board, palette_) : "The game is not over.") << '\n';
    write_verdicts(Player::first, review_.first);
    write_verdicts(Player::second, review_.second);
    write_turning_point();
    return out_.str();
  }

 private:
  /// "move 4, O e2"
  [[nodiscard]] std::string name_of(const BoardMoveReview& move) const {
    return "move " + std::to_string(move.board.ply() + 1) + ", " +
           palette_.stone(move.board.to_move()) + ' ' + cell_name(move.board, move.column);
  }

  [[nodiscard]] std::string painted(const std::string& text, Severity severity) const {
    if (severity < Severity::major) return text;
    return palette_.paint(text, severity == Severity::major ? Palette::yellow : Palette::red);
  }

  void write_stakes(Player player, const PlayerReview& moves) {
    const std::optional<double> accuracy = moves.accuracy_at_stake();
    if (!accuracy) return;
    out_ << palette_.stone(player) << " kept the result in "
         << moves.at_stake - moves.mistakes - moves.blunders << " of "
         << counted(moves.at_stake, "move", "moves") << " where it was "
         << (review_.complete ? "" : "proven to be ") << "at stake: " << percent(*accuracy)
         << ".\n";
  }

  void write_errors(const std::string& title, Severity severity) {
    write_moves(title, severity,
                [&](const BoardMoveReview& move) { return move.severity == severity; });
  }

  template <class Belongs>
  void write_moves(const std::string& title, Severity severity, const Belongs& belongs) {
    std::string names;
    for (const BoardMoveReview& move : review_.moves) {
      if (belongs(move)) (names += names.empty() ? "" : "; ") += name_of(move);
    }
    if (!names.empty()) out_ << painted(title, severity) << ": " << names << ".\n";
  }

  void write_move(const BoardMoveReview& move) {
    const Board& board = move.board;
    std::string cell = cell_name(board, move.column);
    cell.resize(4, ' ');
    std::string verdict(move.verdict ? to_string(*move.verdict) : "unproven");
    verdict.resize(12, ' ');
    const bool guessed = move.guess && !move.score.outcome();
    out_ << std::setw(3) << board.ply() + 1 << ". " << palette_.stone(board.to_move()) << ' '
         << cell << painted(verdict, move.severity.value_or(Severity::none))
         << in_words(move.score, board,
                     guessed ? std::optional(move.guess->estimate) : std::nullopt)
         << (move.score.exact() || guessed ? "" : " (score " + with_sign(move.score) + ')')
         << (move.reasons.empty() ? "" : ": ") << in_words(move.reasons) << '\n';

    if (move.guess && move.guess->likely_mistake()) {
      out_ << indent << painted("Likely a mistake", Severity::major) << ": the guess for "
           << cell_name(board, move.guess->suggested_move) << " is "
           << percent(move.guess->best_estimate) << ".\n";
    }
    if (move.severity > Severity::none) write_severity(*move.severity);
    if (!move.better_moves.empty()) write_better_moves(move);
    if (!move.best_line.reasons.empty()) {
      write_line("Why", board, move.best_line, move.severity >= Severity::major);
    }
    if (move.verdict >= Verdict::mistake && !move.refutation.moves.empty()) {
      write_refutation(move);
    }
  }

  void write_severity(Severity severity) {
    const char* meaning = "it changes the result";
    if (severity == Severity::minor) meaning = "it only changes how long the game takes";
    if (severity == Severity::major) meaning = "it overlooks a near win or loss";
    out_ << indent << "Severity: " << painted(std::string(to_string(severity)), severity) << ", as "
         << meaning << ".\n";
  }

  void write_better_moves(const BoardMoveReview& move) {
    out_ << indent << "Better:";
    for (const int column : move.better_moves) out_ << ' ' << cell_name(move.board, column);
    out_ << ". The best";
    if (!move.best_line.moves.empty()) {
      out_ << ", " << cell_name(move.board, move.best_line.moves[0]) << ',';
    }
    out_ << ' ' << in_words(move.best_score, move.board) << ".\n";
  }

  void write_refutation(const BoardMoveReview& move) {
    const Board after = move.board.after(move.column);
    const Bounds score{-move.score.upper, -move.score.lower};
    if (!move.refutation.reasons.empty()) {
      write_line("Refutation", after, move.refutation, score.outcome() == Outcome::win);
    } else {
      out_ << indent << "Refutation: " << cell_name(after, move.refutation.moves[0]) << ' '
           << in_words(score, after) << '\n';
    }
  }

  /// The last of a line's reasons is the one that looks furthest, so that one is drawn.
  void write_line(const char* title, const Board& board, const BoardExplainedLine& line,
                  bool drawn) {
    out_ << indent << title << ": " << cell_name(board, line.moves[0]) << ' '
         << in_words(line.reasons) << '\n';
    if (!drawn) return;
    for (const std::string& row :
         draw_reason(board, line.moves[0], line.reasons.back(), palette_)) {
      out_ << indent << "  " << row << '\n';
    }
  }

  void write_verdicts(Player player, const PlayerReview& moves) {
    const std::optional<double> accuracy = moves.accuracy();
    if (!accuracy) return;
    out_ << palette_.stone(player) << ": accuracy " << percent(*accuracy) << ", with "
         << counted(moves.inaccuracies, "inaccuracy", "inaccuracies") << ", "
         << counted(moves.mistakes, "mistake", "mistakes") << " and "
         << counted(moves.blunders, "blunder", "blunders") << ".\n";
  }

  void write_turning_point() {
    if (review_.turning_point) {
      out_ << "Turning point: " << name_of(review_.moves.at(*review_.turning_point)) << ".\n";
    } else if (review_.complete) {
      out_ << "No move changed the outcome.\n";
    }
    if (review_.complete) return;
    out_ << "The search was stopped, with "
         << counted(review_.first.unproven + review_.second.unproven, "move", "moves")
         << " unproven. A player who made one gets no accuracy.\n";
  }

  const BoardReview& review_;
  Palette palette_;
  std::ostringstream out_;
};

}  // namespace

std::string text_report(const BoardReview& review, bool colour) {
  return ReviewWriter(review, Palette(colour)).text();
}

}  // namespace claimeven::cli
