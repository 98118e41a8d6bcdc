#include "drawing.hpp"

#include <algorithm>
#include <functional>

#include "claimeven/notation.hpp"

namespace claimeven::cli {
namespace {

std::string plain_mark(const Board& board, Cell cell, Palette palette) {
  const std::optional<Player> owner = board.at(cell);
  return owner ? palette.stone(*owner) : palette.paint(".", Palette::dim);
}

/// The rows from the top, and then the columns' names.
std::vector<std::string> grid(const Rules& rules, const std::function<std::string(Cell)>& mark) {
  std::vector<std::string> lines;
  for (int row = rules.rows() - 1; row >= -1; --row) {
    std::string& line = lines.emplace_back();
    for (int column = 0; column < rules.columns(); ++column) {
      if (column > 0) line += ' ';
      line += row < 0 ? column_name(column, rules) : mark({column, row});
    }
  }
  return lines;
}

}  // namespace

std::string draw(const Board& board, Palette palette) {
  const auto mark = [&](Cell cell) { return plain_mark(board, cell, palette); };
  std::string text;
  for (const std::string& line : grid(board.rules(), mark)) (text += line) += '\n';
  return text;
}

std::vector<std::string> draw_reason(const Board& board, int column, const Reason& reason,
                                     Palette palette) {
  std::vector<Cell> stones = reason.line;
  if (stones.empty()) stones.push_back({column, board.height(column)});
  Board end = board;
  for (const Cell cell : stones) end.play(cell.column);

  const std::string star = palette.paint("*", Palette::red);
  bool starred = false;
  std::vector<std::string> lines = grid(board.rules(), [&](Cell cell) {
    const std::optional<Player> owner = end.at(cell);
    if (owner && !board.at(cell)) return palette.small_stone(*owner);
    if (owner || std::ranges::count(reason.cells, cell) == 0) return plain_mark(end, cell, palette);
    starred = true;
    return std::string(star);
  });

  // The last line is left for the star.
  const std::size_t most_lines = lines.size() - 1;
  const std::size_t in_a_line =
      std::max<std::size_t>(10, (stones.size() + most_lines - 1) / most_lines);
  std::size_t line = 0;
  for (std::size_t index = 0; index < stones.size(); ++index) {
    line = index / in_a_line;
    if (index % in_a_line == 0) lines[line] += index == 0 ? "   After" : "        ";
    (lines[line] += ' ') += to_string(stones[index]);
  }
  if (starred) lines[line + 1] += "   " + star + " marks the cells that decide.";
  return lines;
}

std::string ending(const Board& board, Palette palette) {
  if (board.result() == GameResult::draw) return "The game is over: a draw.";
  std::string text =
      "The game is over: " + palette.stone(opponent(board.to_move())) + " has won with";
  for (const Cell cell : board.winning_line()) (text += ' ') += to_string(cell);
  return text + '.';
}

}  // namespace claimeven::cli
