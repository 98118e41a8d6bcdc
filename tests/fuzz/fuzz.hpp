// Any input gives a position that a game reaches, or an Error with a printable message.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "claimeven/position.hpp"

namespace claimeven::fuzz {

inline void require(bool holds) {
  if (!holds) std::abort();
}

inline std::string_view as_text(const std::uint8_t* data, std::size_t size) {
  return {reinterpret_cast<const char*>(data), size};
}

inline void require_printable(std::string_view message) {
  require(std::all_of(message.begin(), message.end(),
                      [](char byte) { return byte == '\n' || (' ' <= byte && byte <= '~'); }));
}

template <class Read>
void check_reader(const Read& read) {
  Position position;
  try {
    position = read();
  } catch (const Error& error) {
    require_printable(error.what());
    return;
  }
  require(Position::from_columns(position.find_moves()) == position);
  require(Position::parse(position.to_diagram()) == position);
}

}  // namespace claimeven::fuzz
