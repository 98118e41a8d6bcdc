#include "coach/threats.hpp"

#include <unordered_map>

namespace claimeven::detail {
namespace {

/// On a wide board, threats that lead nowhere can be made in very many orders.
constexpr std::size_t most_dead_ends = 20'000;

class ForcedWinFinder {
 public:
  /// A win within `stones` stones.
  std::vector<Cell> find(const Board& board, int column, int stones) {
    const Board next = board.after(column);
    if (board.winning_moves().contains(column)) return {landing(board, column)};
    const WideBitboard threat = playable_threats(next, board.to_move());
    if (stones == 1 || threat == 0 || !next.winning_moves().empty()) return {};
    const int block = column_of(geometry_of(board.rules()), threat);
    const Board blocked = next.after(block);
    if (dead_ends_.size() >= most_dead_ends || dead_ends_[blocked] >= stones) return {};
    for (const int follow : blocked.legal_moves()) {
      std::vector<Cell> cells = find(blocked, follow, stones - 1);
      if (cells.empty()) continue;
      cells.insert(cells.begin(), {landing(board, column), landing(next, block)});
      return cells;
    }
    dead_ends_[blocked] = stones;
    return {};
  }

 private:
  std::unordered_map<Board, int> dead_ends_;  ///< With the most stones that were tried in vain.
};

}  // namespace

WideBitboard threats(const Board& board, Player player) {
  const Game<AnyGeometry> game = game_of(board);
  return threats_of(game.g, game.stones(player), game.empty());
}

WideBitboard playable_threats(const Board& board, Player player) {
  const Game<AnyGeometry> game = game_of(board);
  return threats(board, player) & playable_cells(game.g, game.stones());
}

WideBitboard double_threat(const Board& board) {
  const Player player = opponent(board.to_move());
  const WideBitboard playable = playable_threats(board, player);
  if (count(playable) >= 2) return playable;
  const WideBitboard stacked = threats(board, player) & (playable << 1);
  return stacked == 0 ? stacked : playable | stacked;
}

WideBitboard zugzwang_threats(const Board& board) {
  const Player player = opponent(board.to_move());
  const WideBitboard above = game_of(board).playable() << 1;
  const bool waiting_move = (above & ~threats(board, player)) != 0;
  return waiting_move || playable_threats(board, player) != 0 ? WideBitboard() : above;
}

std::vector<Cell> forced_win(const Board& board, int column) {
  ForcedWinFinder finder;
  std::vector<Cell> best = finder.find(board, column, board.rules().cells());
  for (std::vector<Cell> shorter = best; shorter.size() > 1;) {
    best = shorter;
    shorter = finder.find(board, column, static_cast<int>(best.size() / 2));
  }
  return best;
}

Reason forcing_reason(const std::vector<Cell>& cells) {
  return {ReasonKind::forcing_sequence, cells,
          "starts a forcing sequence that wins: " + list_cells(cells, ", ")};
}

std::string list_cells(const std::vector<Cell>& cells, const char* last_joint) {
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i > 0) text += i + 1 == cells.size() ? last_joint : ", ";
    text += to_string(cells[i]);
  }
  return text;
}

}  // namespace claimeven::detail
