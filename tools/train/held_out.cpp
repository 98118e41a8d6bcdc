#include "held_out.hpp"

#include <fstream>

#include "io/sets/position_classes.hpp"
#include "io/sets/sets.hpp"

namespace claimeven::train {

std::unordered_set<Board> read_held_out(const std::vector<std::filesystem::path>& folders) {
  std::unordered_set<Board> boards;
  const auto add = [&](const Board& board) { boards.insert({board, board.mirrored()}); };
  for (const std::filesystem::path& folder : folders) {
    for (const io::PositionClass& kind : io::position_classes) {
      for (const io::Case& one : io::read_set(folder, kind.name)) add(Board(one.position));
    }
    std::ifstream openings(folder / "8x7-openings.txt");
    for (std::string moves, scores; openings >> moves && std::getline(openings, scores);) {
      add(Board::from_moves(moves, Rules(8, 7)));
    }
  }
  return boards;
}

std::unordered_set<Board> with_successors(const std::unordered_set<Board>& boards) {
  std::unordered_set<Board> all = boards;
  for (const Board& board : boards) {
    for (const int column : board.legal_moves()) all.insert(board.after(column));
  }
  return all;
}

void drop_held_out(std::vector<Sample>& samples, std::unordered_set<Board> held_out) {
  held_out.emplace(Rules());
  std::erase_if(samples, [&](const Sample& sample) {
    const Board board = detail::Unchecked::board(sample.rules, sample.stones);
    for (const int column : board.legal_moves()) {
      if (held_out.contains(board.after(column))) return true;
    }
    return held_out.contains(board);
  });
}

}  // namespace claimeven::train
