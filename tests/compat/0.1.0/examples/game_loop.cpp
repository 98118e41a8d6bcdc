// A game loop that keeps running while the computer thinks. Level 10 plays level 3.

#include <chrono>
#include <claimeven/claimeven.hpp>
#include <future>
#include <iostream>

int main() try {
  using namespace std::chrono_literals;
  claimeven::Solver solver({.memory_mib = 16, .threads = 1});
  claimeven::Position position;

  while (!position.is_over()) {
    const claimeven::MoveOptions options{
        .level = position.to_move() == claimeven::Player::first ? 10 : 3,
        .seed = 2026,
        .limits = {.deadline = std::chrono::steady_clock::now() + 2s}};
    auto thinking =
        std::async(std::launch::async, [&] { return choose_move(solver, position, options); });
    while (thinking.wait_for(16ms) != std::future_status::ready) {
      std::cout << '.';  // A game draws a frame here.
    }
    const claimeven::MoveChoice choice = thinking.get();
    std::cout << "level " << options.level << " plays " << choice.column + 1 << '\n';
    position.play(choice.column);
  }

  const bool won = position.result() == claimeven::GameResult::first_player_won;
  std::cout << position << (won ? "level 10 wins\n" : "level 3 holds\n");
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
