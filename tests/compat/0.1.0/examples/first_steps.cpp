// Solves a position, and then plays it out.

#include <claimeven/claimeven.hpp>
#include <iostream>

int main() try {
  claimeven::Solver solver;
  auto position = claimeven::Position::from_moves("4453");
  const claimeven::Score score = solver.solve(position);
  std::cout << "score " << score << ", over in " << score.plies_to_end(position) << " plies\n";

  while (const std::optional<int> column = solver.best_move(position)) position.play(*column);
  std::cout << position;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
