#include <iomanip>
#include <sstream>

#include "drawing.hpp"
#include "phrases.hpp"
#include "reports.hpp"

namespace claimeven::cli {
namespace {

std::string painted_result(std::optional<Score> score, const Position& position, Palette palette) {
  if (!score) return palette.paint("full", Palette::dim);
  std::string words = in_words(*score, position);
  if (score->outcome() == Outcome::draw) return words;
  return palette.paint(words, score->outcome() == Outcome::win ? Palette::green : Palette::red);
}

}  // namespace

std::string text_report(const Position& position, const Analysis& analysis, bool colour) {
  const Palette palette(colour);
  std::ostringstream out;
  out << draw(position, palette) << '\n';
  if (position.is_over()) return out.str() + ending(position, palette) + '\n';

  out << palette.stone(position.to_move()) << " to move " << in_words(analysis.score, position)
      << " (score " << with_sign(analysis.score) << ").\n\nColumn  Score  Result\n";
  int column = 0;
  for (const std::optional<Score>& score : analysis.scores) {
    out << std::setw(6) << column + 1 << std::setw(7) << (score ? with_sign(*score) : "") << "  "
        << painted_result(score, position, palette)
        << (analysis.best_moves.contains(column) ? "  <- best\n" : "\n");
    ++column;
  }
  out << (analysis.best_moves.size() == 1 ? "\nBest move:" : "\nBest moves:")
      << spaced(analysis.best_moves) << "\nBest line:" << spaced(analysis.best_line) << '\n';
  return out.str();
}

}  // namespace claimeven::cli
