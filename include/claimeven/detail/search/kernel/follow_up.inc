// Bounds without search, from strategies that answer each move on top of it.
//
// The attacker is to move and cannot win at once. The follower has just moved. Every function here
// gives a score that the follower can guarantee. The rule names are from Victor Allis's thesis
// (1988); docs/search.md has pictures. No argument depends on the length of a line.
//
// "Even" cells are the upper ones when each column is paired from the top, and "odd" ones the rest.
// On the standard board they are the even and odd rows, counting from 1.

inline constexpr int no_bound = -infinity;

/// What a pairing guarantees the follower.
template <class G>
struct PairingBound {
  int bound = no_bound;
  WordOf<G> obstacle = ~WordOf<G>{0};  ///< Without a bound: the cells that a surviving line needs.
};

/// A position with the attacker to move.
template <class G, class B>
struct FollowUp {
  const G& g;
  B follower;
  B attacker;
  B threats;  ///< The follower's.
  B empty;
  B playable;

  CLAIMEVEN_INLINE FollowUp(const G& geometry, B follower_stones, B attacker_stones,
                            B follower_threats)
      : g(geometry),
        follower(follower_stones),
        attacker(attacker_stones),
        threats(follower_threats),
        empty(g.board & ~(follower | attacker)),
        playable(playable_cells(g, follower | attacker)) {}

  /// The odd cells that lie above an empty cell.
  [[nodiscard]] CLAIMEVEN_INLINE B raised_odd() const { return empty & ~playable & ~g.even_cells; }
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

  CLAIMEVEN_INLINE Pairing(const FollowUp<G, B>& position, WordOf<G> flipped) {
    const G& g = position.g;
    const B upper = position.empty & (g.even_cells ^ flipped);
    claimed = upper & ~position.playable;
    base = upper & position.playable;
    reach = up_to(g, position.threats & claimed);
    open = position.attacker | (position.empty & ~claimed & reach);
  }
};

/// Each set of whole columns that can be flipped, in turn: those with one of the follower's
/// `odd_threats`, in a number that leaves an even number of bases.
template <class G>
class Flips {
 public:
  CLAIMEVEN_INLINE Flips(const G& geometry, WordOf<G> odd_threats, int ply)
      : g(geometry),
        flippable_(whole_columns(g, odd_threats) & g.bottom_row),
        parity_((g.cells - ply) % 2) {}

  /// Sets `flipped` to the next set, and is false after the last.
  CLAIMEVEN_INLINE bool next(WordOf<G>& flipped) {
    while (!done_) {
      const WordOf<G> choice = choice_;
      choice_ = (choice_ - flippable_) & flippable_;
      done_ = choice_ == 0;
      if (count(choice) % 2 != parity_) continue;
      flipped = whole_columns(g, choice);
      return true;
    }
    return false;
  }

 private:
  const G& g;
  WordOf<G> flippable_;
  WordOf<G> choice_ = 0;
  int parity_;
  bool done_ = false;
};

/// The follower's score when no line of the attacker survives the pairing. It wins if its stones
/// and claimed cells hold a line, and the score follows from the cells that must stay empty.
template <class G>
int score_by_pairing(const FollowUp<G, WordOf<G>>& position, const Pairing<G, WordOf<G>>& pairing) {
  const G& g = position.g;
  if (any_line(g, position.follower | pairing.claimed) == 0) return 0;
  // The cells above each cut-off stay empty, and so does the pair of each cut-off but one.
  const int cut_offs = count(position.threats & pairing.claimed & pairing.reach);
  int unfilled = count(g.board & ~pairing.reach) + 2 * std::max(0, cut_offs - 1);
  // So do the cells above the last stone of the follower's line, however low that line lies.
  for (; unfilled + 1 < g.rows; ++unfilled) {
    const WordOf<G> low = low_rows(g, g.rows - unfilled - 1);
    if (any_line(g, position.follower | (pairing.claimed & low)) == 0) break;
  }
  return win_at(g.cells, g.cells - 1 - unfilled);
}

/// What disposes of a line that a pairing leaves open. Only the tests ask which it was.
enum class LineRule { aftereven, deadline, baseinverse };
struct NoWitness {
  CLAIMEVEN_INLINE void operator()(LineRule /*rule*/) const {}
};

/// The follower's bound from one pairing, or no_bound as soon as it cannot reach `target`.
/// The pairing is known to hold until the attacker has played `lasts - 1` more stones.
///
/// `flipped` is whole columns, and leaves an even number of bases. Unless `lasts` is given, each of
/// them has an odd threat of the follower's to claim.
template <class G, class Witness = NoWitness>
CLAIMEVEN_INLINE PairingBound<G> pairing_bound(const FollowUp<G, WordOf<G>>& position,
                                               WordOf<G> flipped, int ply, int target,
                                               int lasts = infinity, Witness witness = {}) {
  const G& g = position.g;
  const Pairing<G, WordOf<G>> pairing(position, flipped);
  CLAIMEVEN_ASSERT(flipped == whole_columns(g, flipped) && count(pairing.base) % 2 == 0);
  CLAIMEVEN_ASSERT(lasts < infinity ||
                   (flipped & ~whole_columns(g, position.threats & pairing.claimed)) == 0);
  CLAIMEVEN_ASSERT(ply == count(position.follower | position.attacker));
  CLAIMEVEN_ASSERT(threats_of(g, position.attacker, position.playable) == 0);
  const int stones_left = win_at(g.cells, ply);
  const int harmless = target > 0 ? infinity : stones_left + 1 + target;
  int quickest = lasts;
  WordOf<G> unpaired = pairing.base;
  std::array<WordOf<G>, G::max_columns / 2> base_pairs{};
  std::size_t pair_count = 0;

  for (const int step : all_steps(g)) {
    for (WordOf<G> starts = line_starts(g, pairing.open, step); starts != 0;
         starts = without_first(starts)) {
      const WordOf<G> needs = whole_lines(g, first_of(starts), step) & position.empty;
      const WordOf<G> closure = with_cells_beneath(g, needs) & position.empty;

      // Aftereven: the line needs every cell beneath it filled, and the follower's share of those
      // completes a line first.
      if (uses(tuning::Technique::aftereven) &&
          any_line(g, position.follower | (closure & pairing.claimed)) != 0) {
        witness(LineRule::aftereven);
        continue;
      }

      // Deadline: the attacker itself plays each lower cell of the closure, each base of the line,
      // and at least half of the closure's bases.
      const WordOf<G> bases = needs & pairing.base;
      const int stones = count(closure & ~pairing.claimed & ~pairing.base) +
                         std::max(count(bases), (count(closure & pairing.base) + 1) / 2);
      if (stones >= harmless) {
        quickest = std::min(quickest, stones);
        witness(LineRule::deadline);
        continue;
      }

      // Baseinverse: the line holds two bases that are paired with each other, or can still be.
      if (count(bases) < 2) return {no_bound, closure};
      witness(LineRule::baseinverse);
      bool split = false;
      for (std::size_t i = 0; i < pair_count; ++i) split |= (base_pairs[i] & ~bases) == 0;
      if (split) continue;
      const WordOf<G> spare = bases & unpaired;
      if (count(spare) < 2) return {no_bound, closure};
      base_pairs[pair_count] = first_of(spare) | first_of(without_first(spare));
      unpaired ^= base_pairs[pair_count++];
    }
  }
  if (quickest < infinity) return {-std::max(0, stones_left + 1 - quickest)};
  return {score_by_pairing(position, pairing)};
}

/// Empty in the lanes where pairing_bound is worth calling for a draw or a win: those without a
/// line that is clear of the bases and lies above no cell of a follower's line.
template <class G, class B>
CLAIMEVEN_INLINE B pairing_obstacles(const FollowUp<G, B>& position, WordOf<G> flipped,
                                     int target) {
  const G& g = position.g;
  const Pairing<G, B> pairing(position, flipped);
  const B aftereven = cells_in_lines(g, position.follower | pairing.claimed) & pairing.claimed;
  const B lines = any_line(g, pairing.open & ~pairing.base & up_to(g, aftereven));
  if (target <= 0) return lines;
  // A win needs a line of the follower's that lies low enough, or two cut-offs.
  const WordOf<G> low = low_rows(g, std::max(0, g.rows - (2 * target - 2)));
  const B cut_offs = position.threats & pairing.claimed & pairing.reach;
  const B wins =
      any_line(g, position.follower | (pairing.claimed & low)) | (cut_offs & (cut_offs - 1));
  return lines | keep_if_empty(position.empty, wins);
}

/// With an odd number of empty cells, the follower can flip a column that has no threat of its own,
/// to gain time. The pairing then holds until the attacker takes that column's top cell.
template <class G>
CLAIMEVEN_INLINE PairingBound<G> delay_bound(const FollowUp<G, WordOf<G>>& position,
                                             WordOf<G> column, int ply, int target) {
  const G& g = position.g;
  // The attacker plays the column's lower cells and top cell, and its base or the base's partner.
  const int to_the_top = count(position.empty & column) / 2 + 1;
  if ((position.empty & column) == 0 || to_the_top < win_at(g.cells, ply) + target) return {};
  return pairing_bound(position, column, ply, target, to_the_top + 1);
}

/// The empty cells of some line in `open`, crossing lines first; none if there is no line.
template <class G>
CLAIMEVEN_INLINE WordOf<G> some_line(const FollowUp<G, WordOf<G>>& position, WordOf<G> open) {
  const G& g = position.g;
  for (const int step : all_steps(g)) {
    const WordOf<G> starts = line_starts(g, open, step);
    if (starts != 0) return whole_lines(g, first_of(starts), step) & position.empty;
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
bool claimodd_holds(const FollowUp<G, WordOf<G>>& position) {
  const G& g = position.g;
  CLAIMEVEN_ASSERT(count(position.empty) % 2 != 0);
  const WordOf<G> open = position.attacker | position.empty;
  const WordOf<G> odd = position.raised_odd();
  WordOf<G> columns = g.board;
  for (const int step : crossing_steps(g)) {
    for (WordOf<G> starts = line_starts(g, open, step); starts != 0;
         starts = without_first(starts)) {
      columns &= whole_columns(g, whole_lines(g, first_of(starts), step) & odd);
      if (columns == 0) return false;
    }
  }
  return (columns & ~whole_columns(g, line_starts(g, open & ~odd, vertical))) != 0;
}

/// Threat trade, for an even number of empty cells: whether the attacker cannot win because the
/// follower gives up the odd `threat` in return for the odd cells of another column.
///
/// The follower flips both columns. When the attacker takes the other column's unpaired top cell,
/// the follower flips the threat's column back. That adds a base or removes one, which leaves a
/// base for the follower to take. The attacker picks the moment, so it may get any cell up to the
/// threat.
template <class G>
bool trade_holds(const FollowUp<G, WordOf<G>>& position, WordOf<G> threat) {
  const G& g = position.g;
  CLAIMEVEN_ASSERT(count(position.empty) % 2 == 0 && count(threat) == 1);
  CLAIMEVEN_ASSERT((threat & position.threats & position.raised_odd()) != 0);
  const WordOf<G> given_up = with_cells_beneath(g, threat);
  const auto open_with = [&](WordOf<G> flipped) {
    const WordOf<G> claimed =
        (g.even_cells ^ flipped) & position.empty & ~position.playable & ~given_up;
    return position.attacker | (position.empty & ~claimed & up_to(g, position.threats & claimed));
  };
  // Only a column that some surviving line needs an odd cell of can help.
  WordOf<G> candidates =
      some_line(position, open_with(0)) & position.raised_odd() & ~whole_columns(g, threat);
  for (; candidates != 0; candidates = without_first(candidates)) {
    if (any_line(g, open_with(whole_columns(g, first_of(candidates)))) == 0) return true;
  }
  return false;
}
