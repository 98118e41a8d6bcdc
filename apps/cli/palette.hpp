// The stones' letters, and colour where it is wanted.
#pragma once

#include <string>
#include <string_view>

#include "claimeven/game.hpp"

namespace claimeven::cli {

class Palette {
 public:
  static constexpr std::string_view red = "31";
  static constexpr std::string_view green = "32";
  static constexpr std::string_view yellow = "33";
  static constexpr std::string_view blue = "94";
  static constexpr std::string_view dim = "2";

  /// `first` is as in a Reading. A board on which O started keeps its letters.
  explicit Palette(bool colour, std::string_view first = "")
      : colour_(colour), x_(first == "O" ? Player::second : Player::first) {}

  [[nodiscard]] Player player_of_x() const { return x_; }

  [[nodiscard]] std::string paint(const std::string& text, std::string_view style) const;
  [[nodiscard]] std::string stone(Player player) const;

  /// In lower case, for a stone that is only supposed.
  [[nodiscard]] std::string small_stone(Player player) const;

 private:
  bool colour_;
  Player x_;
};

}  // namespace claimeven::cli
