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
template <class AnyPosition, class Moves = decltype(std::declval<AnyPosition>().find_moves())>
std::optional<Moves> try_random_game(std::mt19937_64& random, AnyPosition position, int plies,
                                     Style style) {
  Moves moves;
  for (int ply = 0; ply < plies; ++ply) {
    MoveList choices;
    for (const int column : position.legal_moves()) {
      const AnyPosition next = position.after(column);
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

/// A game of `first_ply` to `last_ply` moves from `start`. It tries until it has one, so random
/// play must be able to last that long, as it is on the standard board up to ply 41.
template <class AnyPosition = Position>
auto random_game(std::mt19937_64& random, int first_ply, int last_ply, Style style,
                 const AnyPosition& start = {}) {
  const int plies =
      first_ply + static_cast<int>(random() % static_cast<unsigned>(last_ply - first_ply + 1));
  for (;;) {
    if (const auto moves = try_random_game(random, start, plies, style)) return *moves;
  }
}

}  // namespace claimeven::detail
