// Files with one position on each line.
#pragma once

#include <filesystem>
#include <fstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "claimeven/board.hpp"
#include "io/text/strings.hpp"
#include "notation/characters.hpp"

namespace claimeven::io {

/// Blank lines, and what follows a #, are skipped. Throws std::runtime_error, with the line.
inline std::vector<Board> read_positions(const std::filesystem::path& path, const Rules& rules) {
  std::ifstream file(path, std::ios::binary);
  std::vector<Board> positions;
  std::string line;
  for (std::size_t number = 1; std::getline(file, line); ++number) {
    line = trim(detail::plain_text(line.substr(0, line.find('#'))), " \t\n");
    try {
      const Board position = Board::parse(line, rules);
      if (position.ply() > 0) positions.push_back(position);
    } catch (const Error& error) {
      throw std::runtime_error(path.string() + ", line " + std::to_string(number) + ": " +
                               error.cause());
    }
  }
  if (!file.eof()) throw std::runtime_error("cannot read " + path.string());
  return positions;
}

}  // namespace claimeven::io
