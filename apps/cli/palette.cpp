#include "palette.hpp"

namespace claimeven::cli {

std::string Palette::paint(const std::string& text, std::string_view style) const {
  return colour_ ? "\x1b[" + std::string(style) + 'm' + text + "\x1b[0m" : text;
}

std::string Palette::stone(Player player) const {
  return player == x_ ? paint("X", yellow) : paint("O", blue);
}

std::string Palette::small_stone(Player player) const {
  return player == x_ ? paint("x", yellow) : paint("o", blue);
}

}  // namespace claimeven::cli
