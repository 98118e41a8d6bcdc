// Boards, stones and scores as text, with or without colour.
#pragma once

#include <string>
#include <string_view>

#include "claimeven/reasons.hpp"
#include "claimeven/score.hpp"

namespace claimeven::cli {

class Palette {
 public:
  static constexpr std::string_view red = "31";
  static constexpr std::string_view green = "32";
  static constexpr std::string_view yellow = "33";
  static constexpr std::string_view blue = "94";
  static constexpr std::string_view dim = "2";

  explicit Palette(bool colour) : colour_(colour) {}

  [[nodiscard]] std::string paint(const std::string& text, std::string_view style) const;
  [[nodiscard]] std::string stone(Player player) const;
  [[nodiscard]] std::string board(const Position& position) const;

  /// "The game is over: a draw."
  [[nodiscard]] std::string ending(const Position& position) const;

 private:
  bool colour_;
};

/// "wins in 5", of `position` or of a move in it.
std::string in_words(Score score, const Position& position);

std::string with_sign(Score score);

/// Each reason, joined by semicolons.
std::string in_words(const std::vector<Reason>& reasons);

/// " 4 4 5 3"
template <class Columns>
std::string spaced(const Columns& columns) {
  std::string text;
  for (const int column : columns) (text += ' ') += std::to_string(column + 1);
  return text;
}

}  // namespace claimeven::cli
