// Many games lead to one position. Keep only those whose every move is the rightmost that could
// have been the last. They form a tree, which is walked with no record of what was seen.

#include "claimeven/all_positions.hpp"

#include <string>
#include <utility>

#include "claimeven/detail/rules/board_check.hpp"

namespace claimeven {
namespace {

constexpr unsigned steps_between_reports = 4096;

/// Whether no game reaches the board by a last move to the right of `column`.
bool is_rightmost_last_move(const Board& board, int column) {
  return detail::with_game(board, [&](auto game) {
    const auto& g = game.g;
    for (int right = column + 1; right < g.columns; ++right) {
      const auto stone = game.other & ~(game.stones() >> 1) & g.column_mask(right);
      if (stone != 0 && detail::can_be_last_move(game, stone)) return false;
    }
    return true;
  });
}

bool is_wanted(const Board& board, const ListOptions& options) {
  return (options.finished || !board.is_over()) &&
         (options.mirrors || detail::canonical(board) == board);
}

}  // namespace

AllPositions::AllPositions(int ply, const Rules& rules, ListOptions options)
    : ply_(ply), options_(std::move(options)), path_{{Board(rules)}} {
  if (ply < 0 || ply > rules.cells()) {
    throw Error(ErrorCode::bad_option, "ply must be 0 to " + std::to_string(rules.cells()) +
                                           ", not " + std::to_string(ply));
  }
}

std::optional<Board> AllPositions::next() {
  for (;;) {
    if (++steps_ % steps_between_reports == 0 && options_.on_progress) options_.on_progress();
    if (path_.empty()) return std::nullopt;
    const Board board = path_.back().board;
    if (std::ssize(path_) > ply_) {
      path_.pop_back();
      if (is_wanted(board, options_)) return board;
    } else if (const int column = path_.back().next_column++; column == board.rules().columns()) {
      path_.pop_back();
    } else if (board.can_play(column)) {
      const Board child = board.after(column);
      if (is_rightmost_last_move(child, column)) path_.push_back({child});
    }
  }
}

}  // namespace claimeven
