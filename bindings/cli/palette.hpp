// Colour, where it is wanted.
#pragma once

#include <string>
#include <string_view>

#include "claimeven/position.hpp"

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

 private:
  bool colour_;
};

}  // namespace claimeven::cli
