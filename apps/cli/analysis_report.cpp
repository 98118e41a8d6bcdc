#include <algorithm>
#include <cctype>
#include <sstream>

#include "drawing.hpp"
#include "io/reports/phrases.hpp"
#include "reports.hpp"

namespace claimeven::cli {
namespace {

using reports::in_words, reports::ProvenAnalysis, reports::with_sign;

/// Empty for moves, which leave no doubt.
std::string who_started(std::string first) {
  if (first.empty()) return "";
  const bool is_drawn_so = first == "X" || first == "O";
  first[0] = static_cast<char>(std::toupper(static_cast<unsigned char>(first[0])));
  return first + " is taken to have started" + (is_drawn_so ? ".\n" : ", and is drawn as X.\n");
}

/// " 4 4 5 3"
template <class Columns>
std::string spaced(const Columns& columns, const Rules& rules) {
  std::string text;
  for (const int column : columns) (text += ' ') += column_name(column, rules);
  return text;
}

}  // namespace

std::string text_report(const Entry& entry, const ProvenAnalysis& analysis, bool colour) {
  const Palette palette(colour, entry.first);
  const Board& board = entry.board;
  std::ostringstream out;
  out << draw(board, palette) << '\n';
  if (board.is_over()) return out.str() + ending(board, palette) + '\n' + who_started(entry.first);

  out << palette.stone(board.to_move()) << " to move " << in_words(analysis.score, board)
      << " (score " << with_sign(analysis.score) << ").\n"
      << who_started(entry.first) << '\n';
  const auto paint = [&](const std::string& words, std::optional<Outcome> outcome) {
    if (outcome == Outcome::draw) return words;
    if (!outcome) return palette.paint(words, Palette::dim);
    return palette.paint(words, outcome == Outcome::win ? Palette::green : Palette::red);
  };
  out << reports::score_table(board, analysis, paint) << '\n';
  if (!analysis.best_moves.empty()) {
    out << (analysis.best_moves.size() == 1 ? "Best move:" : "Best moves:")
        << spaced(analysis.best_moves, board.rules()) << '\n';
  } else if (analysis.suggested_move) {
    out << "Suggested move: " << column_name(*analysis.suggested_move, board.rules()) << '\n';
  }
  if (analysis.complete) {
    out << "Best line:" << spaced(analysis.best_line, board.rules()) << '\n';
  } else {
    const bool guesses =
        std::ranges::any_of(analysis.estimates, [](auto one) { return one.has_value(); });
    out << "The search was stopped. "
        << (guesses ? "A guess is an expected result, from 0% for a loss to 100% for a win.\n"
                    : "This much is proven.\n");
  }
  return out.str();
}

}  // namespace claimeven::cli
