// Whether a game can reach a board, and how.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <unordered_set>
#include <vector>

#include "claimeven/detail/rules/game.hpp"
#include "claimeven/error.hpp"

namespace claimeven::detail {

/// Finds an order of moves by taking stones back, depth first.
template <class G>
class GameFinder {
 public:
  using Word = typename G::Word;

  /// The standard board has fewer dead ends than this, as it has only 7^7 shapes for both sides.
  static constexpr std::size_t most_dead_ends = 1'000'000;

  /// The stones in the `kept` cells stay on the board.
  explicit GameFinder(const G& geometry, Word kept = 0) : g(geometry), kept_(kept) {}

  /// On success, moves() leads from the kept stones to the board given. `last` has just moved.
  /// Throws IllegalBoardError past most_dead_ends.
  bool take_back(Word last, Word other) {
    const Word stones = last | other;
    if (stones == kept_) return true;
    if (dead_ends_.contains(stones)) return false;
    for (Word tops = last & ~(stones >> 1) & ~kept_; tops != 0;) {
      const Word stone = most_urgent(tops, last, other);
      tops ^= stone;
      if (any_line(g, last ^ stone) == 0 && take_back(other, last ^ stone)) {
        moves_.push_back(column_of(g, stone));
        return true;
      }
    }
    if (dead_ends_.size() == most_dead_ends) {
      throw IllegalBoardError(ErrorCode::board_undecided,
                              "no order of moves to this board was found in " +
                                  std::to_string(most_dead_ends) +
                                  " tries; if a game reached it, give its moves");
    }
    dead_ends_.insert(stones);
    return false;
  }

  [[nodiscard]] const std::vector<int>& moves() const { return moves_; }

 private:
  /// Two stones of one colour on top of each other need a move elsewhere between them. So the
  /// column with the most such pairs goes first, while other columns still have stones to spare.
  /// The standard board is small enough to go from left to right.
  [[nodiscard]] Word most_urgent(Word tops, Word last, Word other) const {
    if constexpr (is_standard<G>) return first_of(tops);
    const Word pairs = (last & (last << 1)) | (other & (other << 1));
    Word best = 0;
    for (int most = -1; tops != 0; tops = without_first(tops)) {
      const int urgency =
          g.rows * count(pairs & g.column_mask(column_of(g, tops))) + row_of(g, tops);
      if (urgency > most) best = first_of(tops);
      most = std::max(most, urgency);
    }
    return best;
  }

  struct Hash {
    std::size_t operator()(Word cells) const { return std::hash<Bitboard>()(folded(cells)); }
  };

  const G& g;
  Word kept_;
  std::unordered_set<Word, Hash> dead_ends_;
  std::vector<int> moves_;
};

/// Whether some game reaches the position by `stone`, a top stone of the side that has just moved.
/// Throws as GameFinder does.
template <class G>
bool can_be_last_move(const Game<G>& game, typename G::Word stone) {
  const typename G::Word rest = game.other ^ stone;
  return any_line(game.g, rest) == 0 && GameFinder(game.g).take_back(game.mover, rest);
}

template <class G>
void check_gravity(const G& g, typename G::Word stones) {
  const typename G::Word floating = stones & ~(stones << 1) & ~g.bottom_row;
  if (floating == 0) return;
  const typename G::Word empty = g.board & ~stones;
  const bool hangs_from_top = (empty & ~(empty << 1) & ~g.bottom_row) == 0;
  throw IllegalBoardError(ErrorCode::floating_stone,
                          "the stone in column " + std::to_string(column_of(g, floating) + 1) +
                              ", row " + std::to_string(row_of(g, floating) + 1) +
                              " from the bottom, floats above an empty cell" +
                              (hangs_from_top ? "; is the board upside down?" : ""));
}

/// An order of moves that reaches the board. Throws IllegalBoardError if none is found.
template <class G>
std::vector<int> moves_to_board(const G& g, typename G::Word first, typename G::Word second) {
  if (((first | second) & ~g.board) != 0 || (first & second) != 0) {
    throw IllegalBoardError(ErrorCode::bad_cell,
                            "a stone lies outside the board, or two stones share a cell");
  }
  check_gravity(g, first | second);
  const int lead = count(first) - count(second);
  if (lead != 0 && lead != 1) {
    throw IllegalBoardError(ErrorCode::wrong_stone_count,
                            "the stone counts are " + std::to_string(count(first)) +
                                " for the first player and " + std::to_string(count(second)) +
                                " for the second; the first must have as many, or one more");
  }
  const typename G::Word last = lead == 1 ? first : second;
  const typename G::Word mover = lead == 1 ? second : first;
  if (any_line(g, mover) != 0) {
    const std::array<std::string, 4> lengths{"three", "four", "five", "six"};
    const std::string line = lengths[g.connect - Rules::min_connect] + " in a line";
    if (any_line(g, last) != 0) {
      throw IllegalBoardError(ErrorCode::both_have_four, "both players have " + line);
    }
    throw IllegalBoardError(
        ErrorCode::play_after_four,
        "the player to move has " + line + ", so the game was over before the other's last move");
  }
  GameFinder finder(g);
  if (!finder.take_back(last, mover)) {
    throw IllegalBoardError(ErrorCode::unreachable_board, "no order of moves reaches this board");
  }
  return finder.moves();
}

}  // namespace claimeven::detail
