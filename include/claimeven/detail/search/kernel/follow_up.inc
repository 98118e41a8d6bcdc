// Bounds without search, from strategies that answer each move on top of it.
//
// The attacker is to move and cannot win at once. The follower has just moved. Every function here
// gives a score that the follower can guarantee. The rule names are from Victor Allis's thesis
// (1988); docs/search.md has pictures. No argument depends on the length of a line.
//
// "Even" cells are the upper ones when each column is paired from the top, and "odd" ones the rest.
// On the standard board they are the even and odd rows, counting from 1.

inline constexpr int no_bound = -infinity;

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

/// The cells that the attacker must leave empty to keep the follower from these `claimed` ones: the
/// cell beneath each, and all above that.
template <class G>
CLAIMEVEN_INLINE WordOf<G> cells_to_shun(const G& g, WordOf<G> claimed) {
  return (g.board & ~up_to(g, claimed >> 1)) | (claimed >> 1);
}

/// How many cells the attacker must shun at least, beside those `shunned`, if the `claimed` cells
/// are to complete no line. It tries each cell of one line, and so on for `lines` of them.
template <class G>
int fewest_to_shun(const FollowUp<G, WordOf<G>>& position, WordOf<G> claimed, WordOf<G> shunned,
                   int lines) {
  WordOf<G> line = some_line(position, position.follower | (claimed & ~shunned));
  if (line == 0 || lines == 0) return count(shunned);
  int fewest = position.g.cells;
  for (; line != 0; line = without_first(line)) {
    const WordOf<G> more = shunned | cells_to_shun(position.g, first_of(line));
    if (count(more) < fewest)
      fewest = std::min(fewest, fewest_to_shun(position, claimed, more, lines - 1));
  }
  return fewest;
}

/// The follower's score when no line of the attacker survives the pairing. It wins if its stones
/// and claimed cells hold a line, as soon as the attacker has only shunned cells left.
template <class G>
int score_by_pairing(const FollowUp<G, WordOf<G>>& position, const Pairing<G, WordOf<G>>& pairing) {
  const WordOf<G> shunned = cells_to_shun(position.g, position.threats & pairing.claimed);
  return fewest_to_shun(position, pairing.claimed, shunned, tuning::shunned_lines) / 2;
}

/// What disposes of a line that a pairing leaves open. Only the tests ask which it was.
enum class LineRule { aftereven, baseinverse };
struct NoWitness {
  CLAIMEVEN_INLINE void operator()(LineRule /*rule*/) const {}
};

/// The follower's bound from one pairing: a draw or a win, or else no_bound. `flipped` is whole
/// columns, each with an odd threat of the follower's to claim, and leaves an even number of bases.
template <class G, class Witness = NoWitness>
CLAIMEVEN_INLINE int pairing_bound(const FollowUp<G, WordOf<G>>& position, WordOf<G> flipped,
                                   Witness witness = {}) {
  const G& g = position.g;
  const Pairing<G, WordOf<G>> pairing(position, flipped);
  CLAIMEVEN_ASSERT(flipped == whole_columns(g, flipped) && count(pairing.base) % 2 == 0);
  CLAIMEVEN_ASSERT((flipped & ~whole_columns(g, position.threats & pairing.claimed)) == 0);
  CLAIMEVEN_ASSERT(threats_of(g, position.attacker, position.playable) == 0);
  WordOf<G> unpaired = pairing.base;
  std::array<WordOf<G>, G::max_columns / 2> base_pairs{};
  std::size_t pair_count = 0;

  for (const int step : all_steps(g)) {
    for (WordOf<G> starts = line_starts(g, pairing.open, step); starts != 0;
         starts = without_first(starts)) {
      const WordOf<G> needs = whole_lines(g, first_of(starts), step) & position.empty;

      // Aftereven: the line needs every cell beneath it filled, and the follower's share of those
      // completes a line first.
      if (uses(tuning::Technique::aftereven) &&
          any_line(g, position.follower | (with_cells_beneath(g, needs) & pairing.claimed)) != 0) {
        witness(LineRule::aftereven);
        continue;
      }

      // Baseinverse: the line holds two bases that are paired with each other, or can still be.
      const WordOf<G> bases = needs & pairing.base;
      if (count(bases) < 2) return no_bound;
      witness(LineRule::baseinverse);
      bool split = false;
      for (std::size_t i = 0; i < pair_count; ++i) split |= (base_pairs[i] & ~bases) == 0;
      if (split) continue;
      const WordOf<G> spare = bases & unpaired;
      if (count(spare) < 2) return no_bound;
      base_pairs[pair_count] = first_of(spare) | first_of(without_first(spare));
      unpaired ^= base_pairs[pair_count++];
    }
  }
  return score_by_pairing(position, pairing);
}

/// One bit for each lane in which pairing_bound is worth calling for the target: it can flip those
/// columns, and has no line that is clear of the bases and lies above no cell of a follower's line.
template <class G, class B>
CLAIMEVEN_INLINE unsigned pairing_candidates(const FollowUp<G, B>& position, WordOf<G> flipped,
                                             int target) {
  const G& g = position.g;
  unsigned hopeful =
      empty_lanes(flipped & ~whole_columns(g, position.threats & position.raised_odd()));
  if (hopeful == 0) return 0;
  const Pairing<G, B> pairing(position, flipped);
  const B aftereven = cells_in_lines(g, position.follower | pairing.claimed) & pairing.claimed;
  if (target > 0) {
    // A win needs a line of the follower's. A quick one has it low enough, or has two.
    const WordOf<G> low = low_rows(g, std::max(0, g.rows - (2 * target - 2)));
    hopeful &= ~empty_lanes(aftereven & (low | (aftereven - 1)));
    if (hopeful == 0) return 0;
  }
  return hopeful & empty_lanes(any_line(g, pairing.open & ~pairing.base & up_to(g, aftereven)));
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
