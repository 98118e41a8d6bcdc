// Any input gives a position that a game reaches, or an Error with a printable message.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "claimeven/position.hpp"
#include "claimeven/reader.hpp"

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

template <class Read>
void check_board_reader(const Read& read) {
  std::optional<Board> board;
  try {
    board = read();
  } catch (const Error& error) {
    require_printable(error.what());
    return;
  }
  require(Board::from_columns(board->find_moves(), board->rules()) == board);
  require(Board::parse(board->to_diagram(), board->rules()) == board);
}

/// The last byte picks them, so a text that ends in a newline has the usual ones.
inline ReadOptions options_for(std::string_view text) {
  const unsigned byte = text.empty() ? 0 : static_cast<unsigned char>(text.back() ^ '\n');
  constexpr std::array rules{Rules(), Rules(4, 4, 3), Rules(10, 6), Rules(16, 4)};
  ReadOptions options{.rules = rules[byte % 4]};
  if ((byte & 4) != 0) options.numbering = Numbering::zero_based;
  if ((byte & 8) != 0) options.first = (byte & 4) != 0 ? "O" : "2";
  if (const unsigned layout = byte / 16; layout > 0 && layout <= layouts().size())
    options.layout = layouts()[layout - 1];
  return options;
}

}  // namespace claimeven::fuzz
