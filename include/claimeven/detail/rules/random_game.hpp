// Seeded random positions, for samples, tools and tests.
#pragma once

#include <optional>
#include <random>

#include "claimeven/position.hpp"

namespace claimeven::detail {

enum class Style {
  reckless,  ///< Any move that does not end the game.
  careful,   ///< No move that lets the opponent win at once.
};

/// `plies` random moves that leave the game unfinished, or none if play ran into a dead end.
template <class G = Standard>
std::optional<MoveList> try_random_game(std::mt19937_64& random, int plies, Style style) {
  BasicPosition<G> position;
  MoveList moves;
  while (moves.size() < plies) {
    MoveList choices;
    for (const int column : position.legal_moves()) {
      const BasicPosition<G> next = position.after(column);
      if (!next.is_over() && (style == Style::reckless || next.winning_moves().empty())) {
        choices.push_back(column);
      }
    }
    if (choices.empty()) return std::nullopt;
    const int column = choices[static_cast<int>(random() % static_cast<unsigned>(choices.size()))];
    moves.push_back(column);
    position.play(column);
  }
  return moves;
}

/// A game of `first_ply` to `last_ply` moves, where last_ply is less than the number of cells.
template <class G = Standard>
MoveList random_game(std::mt19937_64& random, int first_ply, int last_ply, Style style) {
  const int plies =
      first_ply + static_cast<int>(random() % static_cast<unsigned>(last_ply - first_ply + 1));
  for (;;) {
    if (const std::optional<MoveList> moves = try_random_game<G>(random, plies, style))
      return *moves;
  }
}

}  // namespace claimeven::detail
