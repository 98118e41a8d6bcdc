#include "claimeven/reasons.hpp"

#include <array>

#include "claimeven/detail/search/follow_up_wins.hpp"
#include "coach/threats.hpp"

namespace claimeven {
namespace {

using namespace detail;

class Explainer {
 public:
  Explainer(const Board& board, int column)
      : g_(geometry_of(board.rules())),
        board_(board),
        next_(board.after(column)),
        column_(column),
        cell_(g_.cell_mask(column, board.height(column))) {}

  std::vector<Reason> reasons() && {
    if (board_.winning_moves().contains(column_)) {
      add(ReasonKind::wins_at_once, cells_in_lines(g_, game_of(next_).other),
          "wins at once, with ");
    } else {
      add_immediate();
      if (!next_.is_over() && next_.winning_moves().empty()) add_winning_plan();
    }
    return std::move(reasons_);
  }

 private:
  void add(ReasonKind kind, WideBitboard bits, const std::string& before, const char* after = "") {
    if (bits == 0) return;
    const std::vector<Cell> cells = cells_of(g_, bits);
    reasons_.push_back({kind, cells, before + list_cells(cells) + after});
  }

  void add_immediate() {
    const WideBitboard wins = playable_threats(board_, board_.to_move());
    const WideBitboard dangers = playable_threats(board_, next_.to_move());
    const WideBitboard unstoppable = keep_if_empty(double_threat(board_), wins);
    add(ReasonKind::missed_win, wins, "misses the win at ");
    if ((dangers & cell_) != 0) {
      add(ReasonKind::must_block, keep_if_empty(cell_, wins), "must block at ");
    } else if (unstoppable != 0) {
      add(ReasonKind::cannot_block, unstoppable,
          count(unstoppable) == 2 ? "cannot stop both " : "cannot stop all of ");
    } else {
      add(ReasonKind::missed_block, dangers, "misses the block at ");
    }
    add(ReasonKind::under_threat, threats(next_, next_.to_move()) & (cell_ << 1),
        "plays under the opponent's winning cell ");
    add(ReasonKind::no_waiting_move, keep_if_empty(zugzwang_threats(board_), wins),
        "has no waiting move left, as every move is under a threat: ");
  }

  void add_winning_plan() {
    if (const WideBitboard both = double_threat(next_); both != 0) {
      // Threats that the player already had are a missed win, and not the work of this move.
      if (!board_.winning_moves().empty()) return;
      add(ReasonKind::double_threat, both, "makes two threats at once, at ");
    } else if (const std::vector<Cell> cells = forced_win(board_, column_); !cells.empty()) {
      reasons_.push_back(forcing_reason(cells));
    } else {
      const WideBitboard deciding = deciding_threats(next_);
      // The search pairs cells from the top, and people count rows from the bottom.
      const WideBitboard even_rows = g_.rows % 2 == 0 ? g_.even_cells : ~g_.even_cells;
      const char* const how = ", and wins by following up";
      add(ReasonKind::odd_threat, deciding & ~even_rows, "holds an odd threat at ", how);
      add(ReasonKind::even_threat, deciding & even_rows, "holds an even threat at ", how);
    }
  }

  const AnyGeometry& g_;
  const Board& board_;
  Board next_;
  int column_;
  WideBitboard cell_;
  std::vector<Reason> reasons_;
};

}  // namespace

std::string_view to_string(ReasonKind kind) {
  constexpr std::array<std::string_view, 14> names{"wins_at_once",
                                                   "missed_win",
                                                   "must_block",
                                                   "missed_block",
                                                   "double_threat",
                                                   "under_threat",
                                                   "forcing_sequence",
                                                   "odd_threat",
                                                   "even_threat",
                                                   "cannot_block",
                                                   "no_waiting_move",
                                                   "leads_to_double_threat",
                                                   "leads_to_forcing_sequence",
                                                   "leads_to_zugzwang"};
  const auto index = static_cast<std::size_t>(kind) - 1;
  return index < names.size() ? names[index] : "unknown";
}

std::string to_string(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::vector<Reason> explain(const Board& board, int column) {
  return Explainer(board, column).reasons();
}

std::vector<Reason> explain(const Position& position, int column) {
  return explain(Board(position), column);
}

}  // namespace claimeven
