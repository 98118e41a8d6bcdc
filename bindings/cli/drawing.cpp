#include "drawing.hpp"

#include "claimeven/reasons.hpp"

namespace claimeven::cli {

std::string draw(const Position& position, Palette palette) {
  std::string text;
  for (const char character : position.to_diagram()) {
    if (character == 'X' || character == 'O') {
      text += palette.stone(character == 'X' ? Player::first : Player::second);
    } else {
      text += character == '.' ? palette.paint(".", Palette::dim) : std::string(1, character);
    }
  }
  return text;
}

std::string ending(const Position& position, Palette palette) {
  const auto line = position.winning_line();
  if (!line) return "The game is over: a draw.";
  std::string text =
      "The game is over: " + palette.stone(opponent(position.to_move())) + " has won with";
  for (const Cell cell : *line) (text += ' ') += to_string(cell);
  return text + '.';
}

}  // namespace claimeven::cli
