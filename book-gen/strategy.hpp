// What cutting a strategy and checking one have in common.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "claimeven/detail/book/strategy.hpp"

namespace claimeven::book_gen {

/// What a strategy claims.
struct Claim {
  Rules rules;
  Player player = Player::first;
  int target = 1;  ///< 1 for a win, and 0 for a draw.

  /// "the first player wins on 8x7"
  [[nodiscard]] std::string describe() const;
};

/// What level 10 makes of a position, on one thread and with an empty table.
struct Finding {
  enum class Status : std::uint8_t { open, reached, missed };
  struct Move {
    int column;
    int percent;  ///< Its guessed result.
  };

  Status status = Status::open;
  std::vector<Move> moves{};  ///< If it is open, those that may reach the target, the best first.
  std::uint64_t nodes = 0;
};

/// The game is not over.
Finding deliberate(const Board& board, int target, std::uint64_t nodes);

/// The positions after each move, as canonical() gives them, and each once.
std::vector<Board> successors(const Board& board);

/// The part of the game that a strategy allows, in positions as canonical() gives them.
struct StrategyTree {
  using MoveIn = std::function<std::optional<int>(const Board&)>;

  /// Throws std::runtime_error if some game ends short of the claim.
  StrategyTree(const Claim& claim, const MoveIn& move_in);

  /// As a file.
  [[nodiscard]] detail::Bytes encode(const Claim& claim) const;

  std::map<detail::book::Key, int> moves;
  std::vector<Board> leaves;  ///< Where the player is to move, and the strategy has no move.
};

}  // namespace claimeven::book_gen
