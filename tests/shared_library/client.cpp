// Links only if the shared library exports all that the headers' inline code calls.

#include <iostream>

#include "claimeven/claimeven.hpp"

template class claimeven::BasicPosition<claimeven::Standard>;
template class claimeven::BasicPosition<claimeven::Geometry<5, 4>>;

int main() {
  using namespace claimeven;
  Solver solver;
  const std::vector<Board> boards{Board::from_moves("556644", {9, 7})};
  std::cout << solver.solve(Position::from_moves("4453")) << ' ' << solver.solve_many(boards).at(0)
            << '\n';
  // Each template of the solver that the library instantiates, for both kinds of position.
  const auto ask_all = [&](const auto& position) {
    return solver.best_move(position) && !solver.best_moves(position).empty() &&
           solver.best_line(position).size() == solver.analyze(position).best_line.size() &&
           solver.solve_many(std::span(&position, 1)).at(0) == solver.solve(position);
  };
  if (!ask_all(Position::from_moves("4455")) || !ask_all(boards[0])) return 1;
  try {
    Position::from_moves("444444").play(3);
  } catch (const IllegalMoveError& error) {
    std::cout << error.what() << '\n';
  }
  try {
    Book::from_bytes({});
  } catch (const BookError&) {
    std::cout << "book error\n";
  }
}
