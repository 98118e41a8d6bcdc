#include "play/traps.hpp"

#include "play/instinct.hpp"
#include "play/sight.hpp"

namespace claimeven::detail {
namespace {

/// Chances are whole numbers out of this, so that every machine picks the same move.
constexpr int certain = 1 << 16;

/// The opponents that are imagined see this many stones ahead. The first does not block.
constexpr std::array<Sight, 4> sights{{{1, 0}, {1, 1}, {3, 3}, {5, 5}}};

/// How often, out of 100, an opponent keeps its result in a later move whose end it cannot see.
constexpr int later_success = 90;

/// The chance that the opponent keeps its result to the end. It picks among the replies that look
/// best to it, favouring those with many lines.
std::optional<int> chance_to_hold(Driver<Position>& replies, Score score, Sight sight) {
  const Position& position = replies.position();
  const View view = look_ahead(replies, sight);
  if (!view.complete) return std::nullopt;
  const ColumnValues lines = line_values(position);
  const int needed = static_cast<int>(score.outcome());
  int sound = 0;
  int all = 0;
  for (const int reply : view.best_moves()) {
    if (!replies.decide_move(reply, needed)) return std::nullopt;
    const int appeal = 1 + lines[reply];
    all += appeal;
    if (replies.move_range(reply).lower >= needed) sound += appeal;
  }
  int chance = certain * sound / all;
  for (int stone = sight.opponents + 1; stone < score.moves_to_end(position); ++stone) {
    chance = chance * later_success / 100;
  }
  return chance;
}

}  // namespace

std::optional<ColumnSet> best_traps(Prover& prover, Driver<Position>& driver) {
  const Position& position = driver.position();
  const bool lost = driver.range().upper < 0;
  const std::optional<ColumnSet> moves = lost ? position.legal_moves() : driver.best_moves();
  if (!moves || moves->size() == 1) return moves;
  if (lost && !driver.solve_moves()) return std::nullopt;

  ColumnValues holds{};
  for (const int column : *moves) {
    Driver<Position> replies(prover, position.after(column));
    const Score score(-driver.move_range(column).lower);
    for (const Sight sight : sights) {
      const std::optional<int> chance = chance_to_hold(replies, score, sight);
      if (!chance) return std::nullopt;
      holds[column] += *chance;
    }
  }
  return best_by(*moves, [&](int column) {
    return std::pair(-holds[column], driver.move_range(column).lower);
  });
}

}  // namespace claimeven::detail
