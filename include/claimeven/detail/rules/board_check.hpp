// Whether a game can reach a board, and how.
#pragma once

#include <string>
#include <unordered_set>

#include "claimeven/detail/rules/bitboard.hpp"
#include "claimeven/error.hpp"
#include "claimeven/moves.hpp"

namespace claimeven::detail {

/// Finds an order of moves by taking stones back, depth first.
template <class G>
class Unplayer {
 public:
  /// The stones in the `kept` cells stay on the board.
  explicit Unplayer(Bitboard kept = 0) : kept_(kept) {}

  /// On success, moves() leads from the kept stones to the one given. `last` has just moved.
  bool unplay(Bitboard last, Bitboard other) {
    const Bitboard stones = last | other;
    if (stones == kept_) return true;
    if (dead_ends_.contains(stones)) return false;
    for (Bitboard tops = last & ~(stones >> 1) & ~kept_; tops != 0; tops &= tops - 1) {
      const Bitboard stone = first_of(tops);
      if (any_line(last ^ stone) == 0 && unplay(other, last ^ stone)) {
        moves_.push_back(column_of(stone));
        return true;
      }
    }
    dead_ends_.insert(stones);
    return false;
  }

  [[nodiscard]] const MoveList& moves() const { return moves_; }

 private:
  Bitboard kept_;
  std::unordered_set<Bitboard> dead_ends_;
  MoveList moves_;
};

template <class G>
void check_gravity(Bitboard stones) {
  const Bitboard floating = stones & ~(stones << 1) & ~G::bottom_row;
  if (floating == 0) return;
  const Bitboard empty = G::board & ~stones;
  const bool hangs_from_top = (empty & ~(empty << 1) & ~G::bottom_row) == 0;
  throw IllegalBoardError(ErrorCode::floating_stone,
                          "the stone in column " + std::to_string(column_of(floating) + 1) +
                              ", row " + std::to_string(row_of(floating) + 1) +
                              " from the bottom, floats above an empty cell" +
                              (hangs_from_top ? "; is the board upside down?" : ""));
}

/// For stones known only by their colour: whether the `other` colour must have started. Where
/// either could have, the `usual` one did.
template <class G>
bool other_colour_started(Bitboard usual, Bitboard other) {
  if (count(usual) != count(other)) return count(other) > count(usual);
  const auto can_start = [](Bitboard first, Bitboard second) {
    return any_line(first) == 0 && Unplayer<G>().unplay(second, first);
  };
  return !can_start(usual, other) && can_start(other, usual);
}

/// An order of moves that reaches the board. Throws IllegalBoardError if there is none.
template <class G>
MoveList moves_to_board(Bitboard first, Bitboard second) {
  if (((first | second) & ~G::board) != 0 || (first & second) != 0) {
    throw IllegalBoardError(ErrorCode::bad_cell,
                            "a stone lies outside the board, or two stones share a cell");
  }
  check_gravity<G>(first | second);
  const int lead = count(first) - count(second);
  if (lead != 0 && lead != 1) {
    throw IllegalBoardError(ErrorCode::wrong_stone_count,
                            "the stone counts are " + std::to_string(count(first)) +
                                " for the first player and " + std::to_string(count(second)) +
                                " for the second; the first must have as many, or one more");
  }
  const Bitboard last = lead == 1 ? first : second;
  const Bitboard mover = lead == 1 ? second : first;
  if (any_line(mover) != 0) {
    if (any_line(last) != 0) {
      throw IllegalBoardError(ErrorCode::both_have_four, "both players have four in a line");
    }
    throw IllegalBoardError(ErrorCode::play_after_four,
                            "the player to move has four in a line, so the game was over before "
                            "the other's last move");
  }
  Unplayer<G> unplayer;
  if (!unplayer.unplay(last, mover)) {
    throw IllegalBoardError(ErrorCode::unreachable_board, "no order of moves reaches this board");
  }
  return unplayer.moves();
}

}  // namespace claimeven::detail
