#include "claimeven/reasons.hpp"

#include <array>

#include "claimeven/detail/search/insight.hpp"
#include "claimeven/detail/solver/driver.hpp"

namespace claimeven {
namespace {

using namespace detail;
using Cells = std::vector<Cell>;

/// "a1, b1 and c1"
std::string list(const Cells& cells, const char* last_joint = " and ") {
  std::string text;
  for (std::size_t i = 0; i < cells.size(); ++i) {
    if (i > 0) text += i + 1 == cells.size() ? last_joint : ", ";
    text += to_string(cells[i]);
  }
  return text;
}

Cell landing(const Position& position, int column) { return {column, position.height(column)}; }

Bitboard all_stones(const Position& position) {
  return position.stones(Player::first) | position.stones(Player::second);
}

Bitboard threats(const Position& position, Player player) {
  return threats_of(standard_geometry, position.stones(player),
                    Standard::board & ~all_stones(position));
}

Bitboard playable_threats(const Position& position, Player player) {
  return threats(position, player) & playable_cells(standard_geometry, all_stones(position));
}

/// The cells of a win within `stones` stones that begins with `column`, where every stone but the
/// last threatens to win at once and the opponent never can. None if there is no such win.
Cells forced_win(const Position& position, int column, int stones) {
  const Position next = position.after(column);
  if (next.winning_line()) return {landing(position, column)};
  const Bitboard threat = playable_threats(next, position.to_move());
  if (stones == 1 || threat == 0 || !next.winning_moves().empty()) return {};
  const int block = column_of(standard_geometry, threat);
  const Position blocked = next.after(block);
  for (const int follow : blocked.legal_moves()) {
    Cells cells = forced_win(blocked, follow, stones - 1);
    if (cells.empty()) continue;
    cells.insert(cells.begin(), {landing(position, column), landing(next, block)});
    return cells;
  }
  return {};
}

Cells shortest_forced_win(const Position& position, int column) {
  Cells best = forced_win(position, column, Standard::cells);
  for (Cells shorter = best; shorter.size() > 1;) {
    best = shorter;
    shorter = forced_win(position, column, static_cast<int>(best.size() / 2));
  }
  return best;
}

class Explainer {
 public:
  Explainer(const Position& position, int column)
      : position_(position),
        next_(position.after(column)),
        column_(column),
        cell_(all_stones(next_) ^ all_stones(position)) {}

  std::vector<Reason> reasons() && {
    if (next_.winning_line()) {
      add(ReasonKind::wins_at_once, next_.winning_cells(), "wins at once, with ");
    } else {
      add_immediate();
      if (!next_.is_over() && next_.winning_moves().empty()) add_winning_plan();
    }
    return std::move(reasons_);
  }

 private:
  void add(ReasonKind kind, Bitboard bits, const std::string& before, const char* after = "") {
    if (bits == 0) return;
    const Cells cells = cells_of(standard_geometry, bits);
    reasons_.push_back({kind, cells, before + list(cells) + after});
  }

  void add_immediate() {
    const Bitboard wins = playable_threats(position_, position_.to_move());
    const Bitboard dangers = playable_threats(position_, next_.to_move());
    add(ReasonKind::missed_win, wins, "misses the win at ");
    if (wins == 0) add(ReasonKind::must_block, dangers & cell_, "must block at ");
    if ((dangers & cell_) == 0) add(ReasonKind::missed_block, dangers, "misses the block at ");
    add(ReasonKind::under_threat, threats(next_, next_.to_move()) & (cell_ << 1),
        "plays under the opponent's winning cell ");
  }

  void add_winning_plan() {
    const Bitboard playable = playable_threats(next_, position_.to_move());
    const Bitboard stacked = threats(next_, position_.to_move()) & (playable << 1);
    if (count(playable | stacked) >= 2) {
      // Threats that the player already had are a missed win, and not the work of this move.
      if (!position_.winning_moves().empty()) return;
      add(ReasonKind::double_threat, count(playable) >= 2 ? playable : playable | stacked,
          "makes two threats at once, at ");
    } else if (const Cells cells = shortest_forced_win(position_, column_); !cells.empty()) {
      reasons_.push_back({ReasonKind::forcing_sequence, cells,
                          "starts a forcing sequence that wins: " + list(cells, ", ")});
    } else {
      const Bitboard deciding = deciding_threats(Board(next_)).low;
      const Bitboard even = StandardGeometry::even_cells;
      const char* const how = ", and wins by following up";
      add(ReasonKind::odd_threat, deciding & ~even, "holds an odd threat at ", how);
      add(ReasonKind::even_threat, deciding & even, "holds an even threat at ", how);
    }
  }

  const Position& position_;
  Position next_;
  int column_;
  Bitboard cell_;
  std::vector<Reason> reasons_;
};

}  // namespace

std::string_view to_string(ReasonKind kind) {
  constexpr std::array<std::string_view, 9> names{
      "wins_at_once", "missed_win",       "must_block", "missed_block", "double_threat",
      "under_threat", "forcing_sequence", "odd_threat", "even_threat"};
  const auto index = static_cast<std::size_t>(kind) - 1;
  return index < names.size() ? names[index] : "unknown";
}

std::string to_string(Cell cell) {
  return static_cast<char>('a' + cell.column) + std::to_string(cell.row + 1);
}

std::vector<Reason> explain(const Position& position, int column) {
  return Explainer(position, column).reasons();
}

}  // namespace claimeven
