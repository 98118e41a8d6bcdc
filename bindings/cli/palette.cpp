#include "palette.hpp"

namespace claimeven::cli {

std::string Palette::paint(const std::string& text, std::string_view style) const {
  return colour_ ? "\x1b[" + std::string(style) + 'm' + text + "\x1b[0m" : text;
}

std::string Palette::stone(Player player) const {
  return player == Player::first ? paint("X", yellow) : paint("O", blue);
}

std::string Palette::board(const Position& position) const {
  std::string text;
  for (const char character : position.to_diagram()) {
    if (character == 'X' || character == 'O') {
      text += stone(character == 'X' ? Player::first : Player::second);
    } else {
      text += character == '.' ? paint(".", dim) : std::string(1, character);
    }
  }
  return text;
}

std::string Palette::ending(const Position& position) const {
  const auto line = position.winning_line();
  if (!line) return "The game is over: a draw.";
  std::string text = "The game is over: " + stone(opponent(position.to_move())) + " has won with";
  for (const Cell cell : *line) (text += ' ') += to_string(cell);
  return text + '.';
}

std::string in_words(Score score, const Position& position) {
  if (score.outcome() == Outcome::draw) return "draws";
  return (score.outcome() == Outcome::win ? "wins in " : "loses in ") +
         std::to_string(score.moves_to_end(position));
}

std::string with_sign(Score score) {
  return std::string(score.value() > 0 ? "+" : "").append(std::to_string(score.value()));
}

std::string in_words(const std::vector<Reason>& reasons) {
  std::string text;
  for (const Reason& reason : reasons) (text += text.empty() ? "" : "; ") += reason.text;
  return text;
}

}  // namespace claimeven::cli
