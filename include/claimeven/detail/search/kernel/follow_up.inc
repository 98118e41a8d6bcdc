// Bounds without search, from strategies that answer each move on top of it.
//
// The attacker is to move and cannot win at once. The follower has just moved. Every function here
// gives a score that the follower can guarantee. The rule names are from Victor Allis's thesis
// (1988); docs/search.md has pictures.

/// The upper cells when each column is paired from the top: the even rows on the standard board,
/// counting from 1. "Even" and "odd" below mean these cells and the rest, on every geometry.
template <class G>
inline constexpr Bitboard even_cells = G::board&(G::bottom_row*(G::rows % 2 == 0 ? 0xaa : 0x55));

inline constexpr int no_bound = -infinity;

/// What a pairing guarantees the follower.
struct Verdict {
  int bound = no_bound;
  Bitboard obstacle = ~Bitboard{0};  ///< Without a bound: the cells that a surviving line needs.
};

/// A position with the attacker to move.
template <class G, class B>
struct Stand {
  B follower;
  B attacker;
  B threats;  ///< The follower's.
  B empty;
  B playable;

  CLAIMEVEN_INLINE Stand(B follower_stones, B attacker_stones, B follower_threats)
      : follower(follower_stones),
        attacker(attacker_stones),
        threats(follower_threats),
        empty(G::board & ~(follower | attacker)),
        playable(playable_cells<G>(follower | attacker)) {}

  /// The odd cells that lie above an empty cell.
  [[nodiscard]] CLAIMEVEN_INLINE B raised_odd() const { return empty & ~playable & ~even_cells<G>; }
};

/// How the empty cells fall to the two sides when the follower follows up.
///
/// Claimeven: the cells of a column are paired. When the attacker takes the lower cell of a pair,
/// the follower takes the upper, so it is sure of each `claimed` cell. It claims the even cells,
/// except in the `flipped` columns, where it claims the odd ones.
///
/// Baseinverse: a column's lowest empty cell may be left without a partner beneath it. When the
/// attacker takes such a `base`, the follower takes another, so the number of bases must be even.
/// It is if the flipped columns and the empty cells are both even or both odd in number.
///
/// Cut-off: a claimed threat ends the game, so no cell above it comes within `reach`. A flipped
/// column needs such a threat, or its top cell would be left without a partner.
template <class G, class B>
struct Pairing {
  B claimed;
  B base;
  B reach;
  B open;  ///< The attacker's stones, and the cells that it may get.

  CLAIMEVEN_INLINE Pairing(const Stand<G, B>& stand, Bitboard flipped) {
    const B upper = stand.empty & (even_cells<G> ^ flipped);
    claimed = upper & ~stand.playable;
    base = upper & stand.playable;
    reach = up_to<G>(stand.threats & claimed);
    open = stand.attacker | (stand.empty & ~claimed & reach);
  }
};

/// The follower's score when no line of the attacker survives the pairing. It wins if its stones
/// and claimed cells hold a line, and the score follows from the cells that must stay empty.
template <class G>
int score_by_pairing(const Stand<G, Bitboard>& stand, const Pairing<G, Bitboard>& pairing) {
  if (any_line(stand.follower | pairing.claimed) == 0) return 0;
  // The cells above each cut-off stay empty, and so does the pair of each cut-off but one.
  const int cut_offs = count(stand.threats & pairing.claimed & pairing.reach);
  int unfilled = count(G::board & ~pairing.reach) + 2 * std::max(0, cut_offs - 1);
  // So do the cells above the last stone of the follower's line, however low that line lies.
  for (; unfilled + 1 < G::rows; ++unfilled) {
    const Bitboard low_rows = G::bottom_row * ((1U << (G::rows - unfilled - 1)) - 1);
    if (any_line(stand.follower | (pairing.claimed & low_rows)) == 0) break;
  }
  return win_at<G>(G::cells - 1 - unfilled);
}

/// The follower's bound from one pairing, or no_bound as soon as it cannot reach `target`.
/// The pairing is known to hold until the attacker has played `lasts - 1` more stones.
template <class G>
CLAIMEVEN_INLINE Verdict pairing_bound(const Stand<G, Bitboard>& stand, Bitboard flipped, int ply,
                                       int target, int lasts = infinity) {
  const Pairing<G, Bitboard> pairing(stand, flipped);
  const int stones_left = win_at<G>(ply);
  const int harmless = target > 0 ? infinity : stones_left + 1 + target;
  int quickest = lasts;
  Bitboard unpaired = pairing.base;
  std::array<Bitboard, 4> base_pairs{};
  std::size_t pair_count = 0;

  for (const int step : {horizontal, falling, rising, vertical}) {
    for (Bitboard starts = line_starts(pairing.open, step); starts != 0; starts &= starts - 1) {
      const Bitboard needs = whole_lines(first_of(starts), step) & stand.empty;
      const Bitboard closure = with_cells_beneath<G>(needs) & stand.empty;

      // Aftereven: the line needs every cell beneath it filled, and the follower's share of those
      // completes four first.
      if (uses(tuning::Technique::aftereven) &&
          any_line(stand.follower | (closure & pairing.claimed)) != 0) {
        continue;
      }

      // Deadline: the attacker itself plays each lower cell of the closure, each base of the line,
      // and at least half of the closure's bases.
      const Bitboard bases = needs & pairing.base;
      const int stones = count(closure & ~pairing.claimed & ~pairing.base) +
                         std::max(count(bases), (count(closure & pairing.base) + 1) / 2);
      if (stones >= harmless) {
        quickest = std::min(quickest, stones);
        continue;
      }

      // Baseinverse: the line holds two bases that are paired with each other, or can still be.
      if (count(bases) < 2) return {no_bound, closure};
      bool split = false;
      for (std::size_t i = 0; i < pair_count; ++i) split |= (base_pairs[i] & ~bases) == 0;
      if (split) continue;
      const Bitboard spare = bases & unpaired;
      if (count(spare) < 2) return {no_bound, closure};
      base_pairs[pair_count] = first_of(spare) | first_of(spare & (spare - 1));
      unpaired ^= base_pairs[pair_count++];
    }
  }
  if (quickest < infinity) return {-std::max(0, stones_left + 1 - quickest)};
  return {score_by_pairing(stand, pairing)};
}

/// Empty in the lanes where pairing_bound is worth calling for a draw or a win: those without a
/// line that is clear of the bases and lies above no cell of a follower's line.
template <class G, class B>
CLAIMEVEN_INLINE B pairing_obstacles(const Stand<G, B>& stand, Bitboard flipped, int target) {
  const Pairing<G, B> pairing(stand, flipped);
  const B aftereven = cells_in_lines(stand.follower | pairing.claimed) & pairing.claimed;
  const B lines = any_line(pairing.open & ~pairing.base & up_to<G>(aftereven));
  if (target <= 0) return lines;
  // A win needs a line of the follower's that lies low enough, or two cut-offs.
  const Bitboard low_rows =
      G::bottom_row * (((1U << G::rows) - 1) >> std::min(2 * target - 2, G::rows));
  const B cut_offs = stand.threats & pairing.claimed & pairing.reach;
  const B wins =
      any_line(stand.follower | (pairing.claimed & low_rows)) | (cut_offs & (cut_offs - 1));
  return lines | keep_if_empty(stand.empty, wins);
}

/// With an odd number of empty cells, the follower can flip a column that has no threat of its own,
/// to gain time. The pairing then holds until the attacker takes that column's top cell.
template <class G>
CLAIMEVEN_INLINE Verdict delay_bound(const Stand<G, Bitboard>& stand, Bitboard column, int ply,
                                     int target) {
  // The attacker plays the column's lower cells and top cell, and its base or the base's partner.
  const int to_the_top = count(stand.empty & column) / 2 + 1;
  if ((stand.empty & column) == 0 || to_the_top < win_at<G>(ply) + target) return {};
  return pairing_bound(stand, column, ply, target, to_the_top + 1);
}

/// The empty cells of some line in `open`, crossing lines first; none if there is no line.
template <class G>
CLAIMEVEN_INLINE Bitboard some_line(const Stand<G, Bitboard>& stand, Bitboard open) {
  for (const int step : {horizontal, falling, rising, vertical}) {
    const Bitboard starts = line_starts(open, step);
    if (starts != 0) return whole_lines(first_of(starts), step) & stand.empty;
  }
  return 0;
}

/// Claimodd, for an odd number of empty cells: whether the attacker cannot win because the follower
/// claims the raised odd cells of one column.
///
/// The follower plays in that column only to take an odd cell. It always has another move: it moves
/// with an even number of cells empty, so if that column alone is left, its next cell is odd.
/// Elsewhere it answers on top, which stops every vertical line.
template <class G>
bool claimodd_holds(const Stand<G, Bitboard>& stand) {
  const Bitboard open = stand.attacker | stand.empty;
  const Bitboard odd = stand.raised_odd();
  Bitboard columns = G::board;
  for (const int step : {horizontal, falling, rising}) {
    for (Bitboard starts = line_starts(open, step); starts != 0; starts &= starts - 1) {
      columns &= whole_columns<G>(whole_lines(first_of(starts), step) & odd);
      if (columns == 0) return false;
    }
  }
  return (columns & ~whole_columns<G>(line_starts(open & ~odd, vertical))) != 0;
}

/// Threat trade, for an even number of empty cells: whether the attacker cannot win because the
/// follower gives up the odd `threat` in return for the odd cells of another column.
///
/// The follower flips both columns. When the attacker takes the other column's unpaired top cell,
/// the follower flips the threat's column back. That adds a base or removes one, which leaves a
/// base for the follower to take. The attacker picks the moment, so it may get any cell up to the
/// threat.
template <class G>
bool trade_holds(const Stand<G, Bitboard>& stand, Bitboard threat) {
  const Bitboard given_up = with_cells_beneath<G>(threat);
  const auto open_with = [&](Bitboard flipped) {
    const Bitboard claimed = (even_cells<G> ^ flipped) & stand.empty & ~stand.playable & ~given_up;
    return stand.attacker | (stand.empty & ~claimed & up_to<G>(stand.threats & claimed));
  };
  // Only a column that some surviving line needs an odd cell of can help.
  Bitboard candidates =
      some_line(stand, open_with(0)) & stand.raised_odd() & ~whole_columns<G>(threat);
  for (; candidates != 0; candidates &= candidates - 1) {
    if (any_line(open_with(whole_columns<G>(first_of(candidates)))) == 0) return true;
  }
  return false;
}
