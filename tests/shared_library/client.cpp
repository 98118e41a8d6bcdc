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
