#include <iomanip>
#include <sstream>

#include "analysis_report.hpp"

namespace claimeven::cli {
namespace {

constexpr std::string_view red = "31";
constexpr std::string_view green = "32";
constexpr std::string_view yellow = "33";
constexpr std::string_view blue = "94";
constexpr std::string_view dim = "2";

class TextReport {
 public:
  TextReport(const Position& position, const Analysis& analysis, bool colour)
      : position_(position), analysis_(analysis), colour_(colour) {}

  std::string write() && {
    write_board();
    if (position_.is_over()) {
      write_ending();
    } else {
      write_moves();
    }
    return std::move(out_).str();
  }

 private:
  [[nodiscard]] std::string paint(const std::string& text, std::string_view style) const {
    return colour_ ? "\x1b[" + std::string(style) + 'm' + text + "\x1b[0m" : text;
  }

  [[nodiscard]] std::string stone(Player player) const {
    return player == Player::first ? paint("X", yellow) : paint("O", blue);
  }

  [[nodiscard]] std::string words(Score score) const {
    if (score.outcome() == Outcome::draw) return "draws";
    return (score.outcome() == Outcome::win ? "wins in " : "loses in ") +
           std::to_string(score.moves_to_end(position_));
  }

  static std::string with_sign(Score score) {
    return std::string(score.value() > 0 ? "+" : "").append(std::to_string(score.value()));
  }

  void write_board() {
    for (const char character : position_.to_diagram()) {
      if (character == 'X' || character == 'O') {
        out_ << stone(character == 'X' ? Player::first : Player::second);
      } else {
        out_ << (character == '.' ? paint(".", dim) : std::string(1, character));
      }
    }
    out_ << '\n';
  }

  void write_ending() {
    const auto line = position_.winning_line();
    if (!line) {
      out_ << "The game is over: a draw.\n";
      return;
    }
    out_ << "The game is over: " << stone(opponent(position_.to_move())) << " has won with";
    for (const Cell cell : *line)
      out_ << ' ' << static_cast<char>('a' + cell.column) << cell.row + 1;
    out_ << ".\n";
  }

  void write_moves() {
    out_ << stone(position_.to_move()) << " to move " << words(analysis_.score) << " (score "
         << with_sign(analysis_.score) << ").\n\nColumn  Score  Result\n";
    int column = 0;
    for (const std::optional<Score>& score : analysis_.scores) {
      out_ << std::setw(6) << ++column << std::setw(7) << (score ? with_sign(*score) : "") << "  ";
      if (!score) {
        out_ << paint("full", dim);
      } else if (score->outcome() == Outcome::draw) {
        out_ << words(*score);
      } else {
        out_ << paint(words(*score), score->outcome() == Outcome::win ? green : red);
      }
      out_ << (analysis_.best_moves.contains(column - 1) ? "  <- best\n" : "\n");
    }
    out_ << (analysis_.best_moves.size() == 1 ? "\nBest move:" : "\nBest moves:");
    for (const int best : analysis_.best_moves) out_ << ' ' << best + 1;
    out_ << "\nBest line:";
    for (const int move : analysis_.best_line) out_ << ' ' << move + 1;
    out_ << '\n';
  }

  const Position& position_;
  const Analysis& analysis_;
  bool colour_;
  std::ostringstream out_;
};

}  // namespace

std::string text_report(const Position& position, const Analysis& analysis, bool colour) {
  return TextReport(position, analysis, colour).write();
}

}  // namespace claimeven::cli
