#include <cmath>
#include <iomanip>
#include <sstream>

#include "drawing.hpp"
#include "phrases.hpp"
#include "reports.hpp"

namespace claimeven::cli {
namespace {

std::string cell_name(const Position& position, int column) {
  return to_string(Cell{column, position.height(column)});
}

/// The line's first move and its reasons, or else the whole line.
std::string describe(const ExplainedLine& line, Position position) {
  if (!line.reasons.empty())
    return cell_name(position, line.moves[0]) + ' ' + in_words(line.reasons);
  std::string text;
  for (const int column : line.moves) {
    (text += text.empty() ? "" : " ") += cell_name(position, column);
    position.play(column);
  }
  return text;
}

void write_move(std::ostream& out, const MoveReview& move, Palette palette) {
  std::string verdict(to_string(move.verdict));
  verdict.resize(12, ' ');
  if (move.verdict != Verdict::best) {
    verdict = palette.paint(verdict,
                            move.verdict == Verdict::inaccuracy ? Palette::yellow : Palette::red);
  }
  const Position& position = move.position;
  out << std::setw(3) << position.ply() + 1 << ". " << palette.stone(position.to_move()) << ' '
      << cell_name(position, move.column) << "  " << verdict << in_words(move.score, position)
      << (move.reasons.empty() ? "" : ": ") << in_words(move.reasons) << '\n';
  if (move.verdict == Verdict::best) return;

  const std::string indent(11, ' ');
  out << indent << "Better:";
  for (const int column : move.better_moves) out << ' ' << cell_name(position, column);
  out << ". The best, " << cell_name(position, move.best_line.moves[0]) << ", "
      << in_words(move.best_score, position) << ".\n";
  if (!move.best_line.reasons.empty())
    out << indent << "Why: " << describe(move.best_line, position) << '\n';
  if (move.verdict != Verdict::inaccuracy) {
    out << indent << "Refutation: " << describe(move.refutation, position.after(move.column))
        << '\n';
  }
}

std::string counted(int number, const char* one, const char* several) {
  return std::to_string(number) + ' ' + (number == 1 ? one : several);
}

void write_player(std::ostream& out, const std::string& stone, const PlayerReview& player) {
  const std::optional<double> accuracy = player.accuracy();
  if (!accuracy) return;
  out << stone << ": accuracy " << std::lround(100 * *accuracy) << "%, with "
      << counted(player.inaccuracies, "inaccuracy", "inaccuracies") << ", "
      << counted(player.mistakes, "mistake", "mistakes") << " and "
      << counted(player.blunders, "blunder", "blunders") << ".\n";
}

}  // namespace

std::string text_report(const Review& review, bool colour) {
  const Palette palette(colour);
  std::ostringstream out;
  for (const MoveReview& move : review.moves) write_move(out, move, palette);
  out << (review.moves.empty() ? "" : "\n") << draw(review.final_position, palette) << '\n'
      << (review.final_position.is_over() ? ending(review.final_position, palette)
                                          : "The game is not over.")
      << '\n';
  write_player(out, palette.stone(Player::first), review.first);
  write_player(out, palette.stone(Player::second), review.second);
  if (review.turning_point) {
    const MoveReview& move = review.moves[static_cast<std::size_t>(*review.turning_point)];
    out << "Turning point: move " << *review.turning_point + 1 << ", "
        << palette.stone(move.position.to_move()) << ' ' << cell_name(move.position, move.column)
        << ".\n";
  } else {
    out << "No move changed the outcome.\n";
  }
  return out.str();
}

}  // namespace claimeven::cli
